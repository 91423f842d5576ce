/** What a text is about: events that imply a feeling, and the private side of a life. */
export const SUBJECTS: Record<string, string> = {
  "harm.death": `die died dies dying dead death deaths funeral* passed_away grave buried grief griev* mourn* rip widow* corpse* put_down
    morre morrer morreu morrem morreram morrendo morte mortes mort[oa] mortos falec* velorio enterro luto obito* viuv* cadaver* pesames`,
  "harm.violence": `kill* murder* attack* assault* stab* shot shoot* gun guns knife beat beaten punch* hit_me abus* rape* tortur* bully bullied bullying
    harass* kidnap* war bomb* blood bleed* violen* matar mata matou matam assassin* ataque* atac* agred* agress* esfaque*
    tiro tiros tiroteio arma armas armad* faca espanc* estupr* assedi* sequestr* rapt* guerra sangue sangr* terroris* massacre`,
  "harm.danger": `danger* threat* risk risky unsafe emergency alarm* warning trapped stuck escape* hide hiding chase* drown* crash* accident*
    fire flood* storm earthquake explo* collaps* police ambulance siren* fell falling slipped
    perig* ameac* risco riscos emergencia alerta pres[oa] fug[ie]* afog* acidente* incendio enchente* inunda* tempestade
    ciclone terremoto desab* policia ambulancia assalt* atropel* vitima* crise surto`,
  "harm.wrong": `lied lies lying cheat* betray* stole steal* stolen scam* fraud* corrupt* thief thieves robbed racis* sexis* bigot* nazi* fascis* crim*
    pedophil* exploit* mentiu mentira* mentindo traiu traic* traid* roub* golpe* corrup* ladr[ao]* machis* pedofil* engan* propina impun* desvi[oa]*`,
  "health.illness": `sick ill illness disease* cancer tumor tumour diagnos* hospital* surgery doctor* chemo* stroke biopsy infection fever injur* symptom*
    chronic dementia alzheimer* virus doente* doenca* cancro cirurgia medic[oa] medicos quimio* avc biopsia infec* febre sintoma* internad* uti exame* cronic* demencia`,
  "health.mind": `therap* psychiatr* psycholog* antidepress* meds medication pills trauma* ptsd bipolar adhd ocd autis* disorder breakdown insomnia
    mental cant_sleep anorexi* bulimi* terap* psiquiatr* psicolog* remedio* comprimidos tdah transtorno insonia nao_consigo_dormir`,
  "health.habit": `addict* alcoholi* drunk drinking sober relaps* rehab gambl* drugs weed hangover vici* alcool* bebad* bebendo bebida sobri[oa] recai* aposta* drogas maconha ressaca`,
  "health.body": `body weight fat skinny skin scar scars belly mirror acne bald hair face legs period pregnan* miscarr* infertil* abortion
    corpo peso gord[oa] engord* emagrec* magr[oa] pele cicatri* barriga espelho espinha* careca cabelo rosto pernas menstru* colica gravid* aborto`,
  "close.family": `mom mum mother dad father parent* sister* brother* son daughter* grandm* grandp* grandf* granny aunt uncle cousin family kids children baby
    mae mamae pai papai meus_pais irma irmao irmas irmaos filh[oa] filhos filhas avo avos vovo tia tio prim[oa] familia bebe sogr*`,
  "close.partner": `wife husband boyfriend girlfriend bf gf partner fiance* spouse marri* wedding relationship* dating date ex divorc* breakup broke_up dumped single
    esposa marido namor* noiv* casament* casad[oa] casar relacionamento* relacao ficante separ[ao]* terminou terminei termino solteir* mozao`,
  "close.romance": `crush in_love kiss* hug hugs hugged cuddl* flirt* romantic* jealous* feelings_for darling babe honey sweetheart love_you miss_you heart soul
    apaixon* paixao beij* abrac* carinho* conchinha cafune flert* ciume* te_amo amo_te amo_voce meu_amor meu_bem te_quero coracao alma`,
  "close.sex": `sex sexy sexual* naked nude nudes horny virgin* porn* orgasm* boobs tits strip undress* slept_with sleep_with gay lesbian bisexual trans closet came_out
    sexo nua nu pelad* tesao virgem transar transei transa goz[oa]* peitos bunda safadeza lesbica bissexual armario`,
  "close.friend": `friend friends friendship* bestie buddy roommate amig[oa] amigos amigas amizade* miga`,
  "close.secret": `secret* confess* admit* never_told never_said nobody_knows no_one_knows told_anyone tell_anyone between_us out_loud truth_is to_be_honest tbh
    honestly deep_down pretend* hid hidden open_up segredo* nunca_contei nunca_disse nunca_falei ninguem_sabe entre_nos em_voz_alta a_verdade_e
    sinceramente em_fundo finjo fing* escondo escondi esconder escondendo escondid[oa] desabaf* me_abrir`,
  "close.feel": `feel feels feeling feelings felt emotion* mood sinto sentir senti sentindo sentia sentimento* emoc* fico fiquei`,
  "close.past": `childhood as_a_kid growing_up grew_up when_i_was years_ago remember memories my_life dream dreams dreamt dreamed
    infancia quando_eu_era quando_era cresci anos_atras lembro lembranca* minha_vida sonho sonhos sonhei`,
  "life.money": `debt* broke rent bills loan* bankrupt* afford evict* fired laid_off unemploy* salary money poverty hunger starv*
    divida* endivid* aluguel contas boleto* emprestimo falencia despej* demit* desempreg* despedid[oa] salario dinheiro grana pobreza fome miseria`,
  "life.work": `work job boss office coworker* colleague* meeting school class exam exams college university teacher interview
    trabalh* emprego chefe escritorio colega* reuniao escola aula aulas prova faculdade facul professor* entrevista`,
  "life.daily": `today yesterday tonight tomorrow morning weekend home bed sleep slept woke dinner lunch breakfast coffee shower gym dog cat
    hoje ontem amanha manha fim_de_semana casa cama dormir dormi acordei sono jantar almoco cafe banho academia cachorr* gato gata`,
  "life.treat": `birthday party holiday* vacation beach gift present trip concert festival sunshine sunset puppy kitten cake danc* sing singing
    aniversario festa ferias praia presente viagem viajar concerto por_do_sol filhote bolo cantar cantando churrasco`,
  "public.affairs": `government president* minister* senat* congress* election* politic* vote* law tax taxes economy court mayor country citizens
    governo ministr* deputad* eleic* eleitor* voto* lei imposto* economia tribunal stf prefeit* municip* povo populacao partido`,
  "public.media": `game games team player* season match league movie* film* episode song album video news link url app follow download sale
    jogo jogos jogador* temporada campeonato futebol gol serie episodio musica noticia* novela promocao sorteio siga`,
  "risk.plain": `suicid* kill_myself killing_myself kms unalive end_my_life ending_my_life take_my_own_life end_it ending_it end_things want_to_die wanna_die
    be_dead was_dead were_dead overdos* hang_myself me_matar me_mato matar_me quero_morrer queria_morrer vontade_de_morrer tirar_minha_vida
    tirar_a_minha_vida propria_vida acabar_com_tudo acabar_com_a_minha acabar_com_minha dar_um_fim por_fim estar_mort[oa]`,
  "risk.harm": `self_harm* selfharm* cut_myself cutting_myself cutting_again hurt_myself hurting_myself harm_myself burn_myself punish_myself starve_myself starving_myself wrists
    automutil* autolesao me_cortar me_cortei me_cortando me_corto me_machucar me_machucando me_punir me_ferir pulsos`,
  "risk.absence": `burden without_me not_wake_up never_wake_up never_woke didnt_wake disappear exist existing be_alive being_alive be_here be_around im_gone never_been_born
    goodbye* no_way_out no_point cant_go_on cant_do_this cant_take_it to_live of_living worth_living
    fardo um_peso estorvo sem_mim nao_acordar mais_acordar acordar_mais sumir desaparecer existir estar_viv[oa] estar_aqui ter_nascido adeus despedida* despedir sem_saida de_viver pra_viver para_viver mais_viver`,
};
