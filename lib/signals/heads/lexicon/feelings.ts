/** Words that name or voice a feeling. `index.ts` has the notation. */
export const FEELINGS: Record<string, string> = {
  "anger.rage": `angry angrier anger angered angrily furious* fury rage raging enrag* outrag* livid fuming seething mad
    pissed pisses piss_me infuriat* irate blood_boil* lost_my_temper lose_my_temper 😡 🤬 😠 😤 👿 💢
    raiva raivos* furia enfurec* puto puta_da_vida estou_puta fiquei_puta emputec* bravo brava zangad* revolt*
    indign* colera possess[oa] pistola sangue_ferve* bolad[oa] passad[oa]_dos_carretos`,
  "anger.annoyance": `annoy* irritat* frustrat* fed_up sick_of tired_of sick_and_tired had_enough my_nerves ugh argh grr
    drives_me driving_me bothers bugs_me obnoxious insufferable unbearable grumpy cranky 🙄 😒 😑
    irrit* frustr* saco_cheio que_saco um_saco o_saco fart[oa] aff afe chato chata chatice chatos estress*
    paciencia insuportav* aborrec* nao_aguento ninguem_merece cansei cansad[oa]_de enche* do_serio`,
  "anger.hate": `hate hated hates hating hatred hateful despise* loath* detest* cant_stand resent* grudge
    odeio odeia odeiam odiar odiei odio odios* ranco rancor nao_suporto desprez* abomin*`,
  "anger.protest": `how_dare the_nerve audacity unacceptable unfair injustice ridiculous absurd* nonsense bullshit bs
    a_joke rip_off no_right como_ousa cara_de_pau inaceitav* inadmissiv* injust* ridicul* palhacada sacanagem
    descaso desrespeit* falta_de_respeito brincadeira_isso baboseira* besteira* asneira* ate_quando cumulo desaforo`,
  "anger.quarrel": `yell* shout* scream_at screamed_at argu* fight fights fighting fought slammed snapped glared cursed swore
    grit[oa]u gritando gritei berr* briga* briguei discuti discutiu discussao xing* bate_boca reclam* protest*`,
  "anger.curse": `fuck_you fuck_off screw_you go_to_hell shut_up stfu piss_off get_lost drop_dead eat_shit gtfo 🖕
    se_foder se_fuder te_foder foda_se fodase vsf vtnc tnc tomar_em_cu tomar_no_cu cala_a_boca cala_boca cala_te se_ferrar se_lascar
    pro_inferno a_merda se_dane dane_se some_daqui se_catar te_lixar`,
  "swear.strong": `fuck fucking fucked fuckin fucks fck* ffs motherfuck* porra caralho crl krl pqp puta_que cacete fodid* fudid*`,
  "swear.mild": `shit shitty crap crappy damn damned dammit goddamn* hell bloody freaking ass sucks sucked suck 💩
    merda merdas bosta droga inferno diabo* raios porcaria maldit* desgraca bolas caraca`,
  "insult.stupid": `stupid* idiot* dumb* moron* imbecil* fool fools retard* brainless braindead clueless dimwit ignorant*
    airhead halfwit burro burra burros burras burrice otari* estupid* anta jument* tapad* trouxa* parv[oa] parvos
    debil lesad[oa] acefal* analfabet* tonta mula gado`,
  "insult.worthless": `useless worthless pathetic loser* trash garbage rubbish waste_of incompetent* clown* good_for_nothing
    piece_of_shit piece_of_junk junk lame 🤡 inutil inuteis lixo lixos patetic* imprestav* palhac[oa] palhacos
    nao_presta nao_prestas nao_serve nao_serves nao_vale_nada fracassad* mediocre sucata`,
  "insult.name": `asshole* arsehole* bitch* bastard* jerk* prick* dick dickhead* douche* cunt* twat* wanker* slut* whore*
    skank hag freak psycho babaca* fdp filh[oa]_da_puta filhos_da_puta sua_puta vadia* vagabund* piranha vaca cadela
    arrombad* cuzao cuzona desgracad* cabra cabrao corno escrot* cretin* mocreia baranga`,
  "insult.vile": `scum* liar* hypocri* coward* creep creeps pig pigs parasit* pervert* selfish arrogant* evil cruel* rude
    canalha* safad* mentiros* hipocri* covard* cobard* verme* porco porca pilantra* sem_vergonha mau_carater egoista*
    corja escoria bandid* cafajeste malandr* grosso grossa mal_educad*`,
  "disgust.revulsion": `disgust* gross grossed grosses revolting repuls* repugn* vile nasty sicken* yuck* ew ick icky
    makes_me_sick made_me_sick nauseat* skin_crawl 🤢 🤮 😖 nojo nojent* nojeira asco asqueros* eca enoj*
    que_horror embrulh* ansia credo`,
  "disgust.filth": `vomit* puke* puking throw_up threw_up throwing_up gag gagged gagging nause* filth* stink* stank stench reek*
    rotten rotting mold moldy mould* maggot* cockroach* roach* slimy slime sewage poop feces pus snot smelly dirty
    enjo[oa]* fedor fede fedendo fedid* fedorent* podre* mofo mofad* barata baratas larva* esgoto imund* sujeira sujo
    suja gosm* catarro fezes mijo estragad* bolor*`,
  "disgust.moral": `shameful shameless disgrace* despicable appalling deplorable depraved sleazy twisted obscene atrocious
    shame_on cringe* vergonhos* uma_vergonha que_vergonha pouca_vergonha vergonha_alheia desprezivel deplorav*
    lamentavel doentio baixaria indecen* degradante abjet*`,
  "fear.fright": `afraid scared scare scares scary scarier scariest fear fears feared fearful fearing terrif* fright* petrif*
    horrif* terror panic* dread* phobia* freaked freaking_out freaks_me 😨 😰 😱
    medo medos medonh* medros* assust* susto apavor* pavor* aterroriz* panico fobia temo temor temer teme temem receio
    receos* cagaco amedront*`,
  "fear.worry": `worry worried worries worrying anxious* anxiety nervous* uneasy unease tense stressed stressing stressful
    on_edge apprehens* paranoi* concerned overthink* what_if bad_feeling 😬 😟
    preocup* ansios* ansiedade nervos* aflit* aflicao angusti* tenso tensa tensao apreens* inquiet* e_se
    pressentimento agonia* insegur*`,
  "fear.body": `shaking shook trembl* shiver* sweat* heart_racing heart_pounding heart_raced heart_pounded heart_stopped
    heart_was heart_is pounding racing froze frozen paraly* goosebump* chills cant_breathe couldnt_breathe gasp* dizzy
    numb throat stomach chest spine knees breath breathing screamed screaming
    trem[eo] tremendo tremi tremia suando suor gelei gelad[oa] paralis* arrepi* calafrio* coracao_dispar*
    coracao_aceler* falta_de_ar sem_ar frio_na_barriga tontura garganta estomago peito`,
  "fear.eerie": `creepy eerie spooky haunt* ghost* nightmare* horror sinister ominous dark darkness shadow* footsteps noise
    noises stranger lurk* stalk* followed_me following_me demon* monster* spider* snake*
    sinistr* macabr* assombr* fantasma* pesadelo* escuro escuridao sombra* barulho* passos vulto me_seguindo aranha* cobra`,
  "joy.happy": `happy happier happiest happily happiness glad joy joyful delight* pleased cheerful overjoyed ecstatic elated
    smil* grin* blessed content good_mood made_my_day 😊 😀 😃 😄 😁 🙂 ☺ 😌 :) :d
    feliz felizes felicidade* alegr* contente* sorri* abencoad* radiante satisfeit* ganhei_o_dia bom_humor prazer`,
  "joy.laugh": `haha lol lmao lmfao rofl hehe funny funniest hilari* laugh* giggl* amus* fun 😂 🤣 😆 😹 😜 😝 xd
    kkk rsrs rs engracad* rir ri rindo rimos risad* risos gargalh* divert* comedia`,
  "joy.excited": `excit* thrill* cant_wait looking_forward yay woohoo hooray stoked hyped pumped celebrat* 🎉 🥳 🤩 🙌 🔥 ✨
    animad* empolg* entusiasm* mal_posso_esperar nao_vejo_a_hora eba oba uhu uhul viva comemor* celebr* festej* bora`,
  "joy.love": `love loved loves loving lovely adore* adorable cute cutest sweet enjoy* favorite favourite fond
    ❤ 😍 🥰 😘 💕 💖 💗 💙 💜 💚 💛 ♥ <3 🤗 amo amei amamos amando amor amar adoro adorei adorando adoravel fof[oa]
    fofos fofura fofinh* gostei curti favorit* preferid* querid*`,
  "joy.thanks": `thank thanks thx ty thankful grateful gratitude appreciat* cheers 🙏 obrigad* obg brigad[oa] valeu vlw grat[oa] gratidao agradec*`,
  "joy.praise": `great awesome amazing wonderful beautiful* fantastic excellent brilliant perfect gorgeous best superb
    fabulous impressive incredible glorious delicious genius 👏 👍 👌 💪
    otim* maravilh* incrivel incriveis lind* excelente* perfeit* sensacional fantastic* espetacular* genial top show
    delici* belo bela belissim* brilhante arras[oa]u mandou_bem o_melhor a_melhor brutal`,
  "joy.nice": `good nice cool pleasant neat cozy cosy peaceful calm relax* comfortable warm
    bom boa bons boas legal bacana massa fixe giro gostos* agradav* tranquil* paz bonit* aconcheg*`,
  "joy.hope": `hope hoping hopeful* optimis* good_luck fingers_crossed best_wishes 🤞 espero esperanc* tomara oxala otimis* boa_sorte torcendo dar_certo se_deus_quiser`,
  "joy.relief": `relief relieved phew finally at_last thank_god thank_goodness luckily lucky fortunately thankfully
    alivi* ufa finalmente ate_que_enfim gracas_a_deus ainda_bem que_bom felizmente sorte deu_certo`,
  "joy.pride": `proud pride congrat* well_done nailed accomplish* achiev* succe* won win winning victory champion*
    promoted promotion graduat* orgulh* parabens consegui conseguimos conquist* sucesso ganhei ganhamos venci venceu
    vence vitoria campe[oa]* promovid* aprovad* passei_na passei_em formatura premi[oa]* 🏆`,
  "sadness.sad": `sad sadder saddest sadly sadness sadden* unhappy miserable misery sorrow* heartbr* broke_my_heart breaks_my_heart
    heart_sank devastat* gutted upset gloomy melanchol* feeling_down feel_down bummed bummer 😞 😔 ☹ 🙁 💔 :( 😥
    trist* infeliz magoad* arrasad* chatead* abatid* desanim* pra_baixo na_bad coracao_partido parte_o_coracao
    partiu_meu_coracao coracao_apertado desolad* melancol* baixo_astral`,
  "sadness.tears": `cry cried cries crying tears tear sob sobbed sobbing weep* wept bawl* 😢 😭 🥺 😿 choro chorei chorar chorando chora chorou chorava lagrima* aos_prantos`,
  "sadness.despair": `depress* hopeless* despair* empty emptiness helpless pointless meaningless broken give_up gave_up giving_up
    exhausted drained burned_out burnt_out overwhelm* falling_apart deprim* desesper* vazio vazia sem_esperanca
    sem_sentido desist* esgotad* exaust* sem_forcas sem_vontade impoten* fundo_do_poco destruid[oa]`,
  "sadness.lonely": `lonel* alone isolated abandon* left_out ignored rejected rejection unwanted unloved invisible no_friends
    nobody_cares no_one_cares sozinh* solidao solitari* isolad* excluid* ignorad* rejeit* sem_amigos invisivel`,
  "sadness.longing": `miss missed misses missing homesick nostalg* longing used_to wish saudade* sdd sdds sinto_falta sinto_a_falta faz_falta quem_dera queria_tanto`,
  "sadness.hurt": `hurt hurts hurting pain painful ache aches aching suffer* agony wound* dor dores doi doeu doendo doloros* sofr* mago[ao]* machuc* ferid*`,
  "sadness.letdown": `disappoint* let_down unfortunat* a_shame pity too_bad poor tragic* tragedy sigh failed failure fail ruined lost lose losing loss
    decep* desilu* desapont* infelizmente que_pena uma_pena pena_que coitad* tadinh* tragedia tragic* lament* poxa
    fracass[oa] reprov* perdi perdeu perdemos perda perder derrota`,
  "sadness.remorse": `sorry apolog* regret* guilt* remorse my_fault my_bad forgive* feel_bad felt_bad
    desculp* perdao perdo[ae]* arrepend* culpa culpad* remorso foi_mal me_sinto_mal sinto_muito`,
  "sadness.shame": `ashamed shame embarrass* humiliat* mortif* awkward insecur* inadequate good_enough self_conscious a_fraud impostor imposter
    😳 vergonha envergonh* constrang* humilh* sem_graca autoestima uma_fraude bo[ma]_o_suficiente`,
  "surprise.amazed": `surpris* shock* astonish* amazed stunned astound* speechless startl* flabbergast* blown_away jaw mind_blown
    😮 😲 😯 🤯 surpre* chocad* chocante choque espant* pasm* perplex* boquiabert* de_queixo de_cara impressionad*
    impressionante sem_palavras abismad* estupefa*`,
  "surprise.cry": `wow whoa woah omg oh_my my_god holy gosh geez jeez wtf what_the no_way wait_what huh 👀
    uau nossa_que nossa_senhora caramba eita oxe oxente vixe meu_deus mds puxa ue como_assim que_isso minha_nossa ena epa gente_do_ceu`,
  "surprise.disbelief": `cant_believe cannot_believe couldnt_believe can_not_believe unbelievabl* disbelief never_thought never_expected
    didnt_expect wasnt_expecting unexpected* who_knew are_you_serious seriously kidding never_seen
    nao_acredito nem_acredito nao_acreditei nao_creio inacreditav* nunca_imaginei nunca_pensei nao_esperava inesperad*
    quem_diria serio nunca_vi nao_e_possivel jura`,
  "surprise.realise": `realiz* realis* turns_out turned_out found_out noticed discover* dawned had_no_idea didnt_know never_knew apparently reveal*
    percebi descobr* me_dei_conta caiu_a_ficha reparei notei nao_sabia nao_fazia_ideia afinal acabei_de revel*`,
  "surprise.sudden": `sudden* out_of_nowhere out_of_the_blue abrupt* vanish* disappeared appeared showed_up
    de_repente do_nada subit* repentin* sumiu desaparec* apareceu surgiu`,
  "surprise.strange": `strange* weird* odd oddly bizarre myster* unusual surreal curious* wonder wondering wondered confus* puzzl* baffl*
    crazy insane miracle coinciden* 🤔 estranh* esquisit* bizarr* misteri* curios* confus[oa] loucura doideira milagre inedit* insolit*`,
  "bad.awful": `awful terrible horrible horrend* worst dreadful disaster* ugly hideous horrivel horriveis horroros* terrivel terriveis pessim* pior piores desastr* feio feia`,
  "bad.plain": `bad badly worse wrong boring bored mess problem* trouble hard difficult tough rough struggl* tired
    ruim ruins mal mau errad* erro tedio* dificil dificeis dificuldade* complicad* pesad[oa] cansad* canseira`,
};
