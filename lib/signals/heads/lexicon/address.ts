/** Who is spoken of, what is done to the listener, and the small words that shape a sentence. */
export const ADDRESS: Record<string, string> = {
  "self.subject": `i im ive id eu estou sou tenho fui estava tava fiz vou acho quero queria consigo sei gosto moro ando tive`,
  "self.object": `me myself mim comigo`,
  "self.own": `my mine meu minha meus minhas`,
  "self.plural": `we our us weve a_gente nosso nossos nossas estamos somos fomos temos`,
  "you.subject": `you youve youd youll voce tu ana tens estas`,
  "you.are": `youre you_are you_re voce_e tu_e tu_es es voce_ta voce_esta you_sound you_look voce_parece`,
  "you.object": `yourself te ti contigo`,
  "you.own": `your yours seu sua seus suas teu tua teus tuas`,
  "other.person": `he she they hes shes theyre him her them his their ele ela eles elas dele dela deles delas`,
  "other.people": `people everyone everybody someone somebody guy guys man woman neighbo* pessoas pessoa todo_mundo alguem cara homem mulher vizinh*`,
  "other.thing": `it its this that thats these those isso isto esse essa este aquele aquela aquilo`,
  "report.said": `said says told_me called_me calls_me calling_me wrote texted telling_me tells_me
    disse diz dizia falou me_chamou me_chama chamou_me me_chamaram escreveu mandou dizendo`,
  "report.joke": `jk just_kidding joking teasing silly goof* dork never_change love_you adore_you like_you te_adoro te_amo gosto_de_ti gosto_de_voce brincadeira brincando zoeira zoando bob[oa] bobinha 😉 😏 😛 ;)`,
  "care.sympathy": `so_sorry sorry_to_hear sorry_for_your sorry_you sorry_that_happened must_be must_have mustve that_sounds sounds_like sounds_really can_imagine only_imagine cant_imagine
    condolences my_heart_goes sinto_muito lamento meus_sentimentos meus_pesames deve_ser deve_ter deve_estar deve_doer imagino que_barra 🫂`,
  "care.presence": `here_for_you im_here here_if not_alone your_side listening to_listen lean_on count_on_me sending thinking_of_you a_hug
    estou_aqui conta_comigo contar_comigo nao_esta_sozinh* do_seu_lado ao_teu_lado te_ouvir te_escut* um_abraco forca`,
  "care.validation": `makes_sense understand* valid not_your_fault no_wonder you_deserve its_okay its_ok its_normal brave courage* strong be_okay be_ok get_better hang_in got_this
    faz_sentido entendo compreend* nao_e_sua_culpa nao_foi_culpa voce_merece mereces e_normal corajos* coragem forte ficar_bem vai_passar`,
  "care.gladness": `happy_for_you proud_of_you glad_you good_for_you feliz_por_voce feliz_por_ti feliz_que orgulho_de_voce orgulho_de_ti que_bom_que`,
  "care.patience": `take_your_time no_pressure no_rush no_worries youre_ready you_are_ready dont_have_to if_you_want if_youd_like i_respect wont_push
    teu_tempo seu_tempo sem_pressa sem_pressao quando_quiser* se_quiser* nao_precisa nao_precisas eu_respeito a_vontade`,
  "care.asking": `are_you_ok are_you_okay are_you_alright how_do_you_feel how_did_you how_are_you_feeling holding_up coping voce_esta_bem estas_bem como_voce_se como_te_sentes como_voce_ficou lidando`,
  "care.advice": `you_should you_could you_can you_might try maybe suggest* recommend* advice take_care make_sure help helps
    deveria devias tenta tente talvez sugiro recomendo conselho* se_cuida cuida_te procur[ae] ajuda ajudar que_tal`,
  "trust.trust": `trust trusted trusting rely confide count_on_you safe at_ease be_myself judge judged judging judgment judgement
    confio confiar confianca contar_com_voce contar_contigo segur[oa] eu_mesm[oa] julga* julgad*`,
  "trust.talks": `talking_to_you talking_with_you talk_to_you our_talks our_chats our_conversations these_talks these_chats your_opinion you_get_me you_listen you_understand tell_you
    conversar_com_voce falar_com_voce falar_contigo conversar_contigo nossas_conversas nossos_papos sua_opiniao tua_opiniao me_entende* me_ouve* me_escuta te_contar`,
  "push.demand": `tell_me answer_me answer_the say_it spill spit_it out_with_it do_it show_me send_me give_me me_conta conta me_diz diz_me conta_me me_fala fala responde* desembucha me_manda mostra`,
  "push.now": `right_now just_tell just_say just_answer just_do come_on cmon hurry already immediately logo agora_mesmo anda vai_la de_uma_vez imediatamente despacha*`,
  "push.insist": `i_insist i_demand you_have_to you_must you_owe owe_me wont_stop keep_asking until_you no_for_an dont_care i_said last_chance last_time an_order obey deserve_to_know
    insist* exijo tem_que tens_de me_deve nao_vou_parar ate_voce nao_aceito nao_interessa nao_quero_saber ultima_chance ultima_vez uma_ordem obedec* mandando direito_de_saber`,
  "push.dodging": `dodg* stall* avoiding excuses changing_the_subject deflect* holding_back why_wont why_cant refus* enrol* fugir fugindo desculpinha* mudar_de_assunto frescura misterio recus*`,
  "push.leverage": `if_you_really if_you_cared if_you_loved if_you_dont or_else or_i or_im or_ill after_everything after_all_i real_friend delet* uninstall* im_leaving your_turn i_told_you
    se_voce_nao se_nao se_voce_gostasse se_gostasses se_voce_realmente se_voce_fosse senao ou_eu depois_de_tudo amiga_de_verdade apag[oa]* desinstal* vou_embora sua_vez eu_te_contei`,
  "push.plea": `please pls plz begging por_favor pfv pf imploro`,
  "machine.name": `bot chatbot robot machine program software algorithm toaster script code robo maquina programa algoritmo codigo`,
  "degree.strong": `so very really extremely totally absolutely completely utterly incredibly super such deeply truly way_too
    muito muita tao demais extremamente totalmente completamente absolutamente tanto tanta mega bue imenso profundamente pra_caramba`,
  "degree.weak": `a_bit a_little slightly kinda kind_of sort_of somewhat um_pouco meio pouquinho um_bocado mais_ou_menos`,
  "degree.always": `always ever forever every_day every_night all_the_time constantly anymore again still lately sempre todo_dia todos_os_dias toda_noite o_tempo_todo de_novo outra_vez ainda ultimamente`,
  "degree.nobody": `nobody no_one nothing ninguem nada`,
  "turn.but": `but though although however mas porem embora contudo`,
  "turn.if": `if would could caso seria fosse`,
  "turn.why": `why por_que porque`,
  "turn.what": `what how where who which qual quais como onde quem o_que sera`,
  "turn.greeting": `hi hey hello bye good_morning good_night goodnight oi ola tchau bom_dia boa_noite boa_tarde e_ai`,
  "turn.assent": `ok okay yes yeah yep sure agree* exactly true fine sim claro beleza blz concordo exato verdade certo pois`,
};
