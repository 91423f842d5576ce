import type { Localized } from "../../../../i18n/locale.ts";

// How people type in a chat. Lists are plain text (see plain.ts), apart from what a short form stands for.

/** `short/short=what_it_stands_for`, with no apostrophes in the short forms. */
export const SHORT_FORMS: Localized<string> = {
  en: `
    im=I_am ive=I_have ill=I_will imma=I_am_going_to weve=we_have hes=he_is shes=she_is theyre=they_are its=it_is thats=that_is
    youre=you_are whos=who_is theres=there_is dont=do_not doesnt=does_not didnt=did_not cant/cannot=can_not wont=will_not isnt=is_not
    arent=are_not havent=have_not hasnt=has_not wasnt=was_not aint=am_not gonna=going_to wanna=want_to gotta=have_to u=you ur=your
    r=are w=with n=and bc/cuz/coz/cos/cause=because bf=boyfriend gf=girlfriend hubby/hubs=husband wifey/missus=wife bday=birthday
    fav/fave/favorite/favourite=favourite yr=year yrs=years lil=little sis=sister appt=appointment apt=apartment luv=love
    uni=university bestie/bff=best_friend tho=though pup=puppy doggo/doggy=dog kitty=cat kiddo=kid kiddos=kids wfh=work_from_home`,
  pt: `
    to/tou=estou ta=está tamo/tamos=estamos tava=estava q=que n/naum/nn=não pq=porque vc/ce=você tb/tbm/tmb=também mt/mto/mtu=muito
    mta=muita hj=hoje pra/p=para pro=para_o pros=para_os pras=para_as c=com cmg=comigo msm=mesmo eh=é agr=agora td=tudo dps=depois
    qnd/qdo=quando niver=aniversário facul=faculdade ape/apto=apartamento trampo=trabalho trampando=trabalhando mn/mnh=minha
    fav=favorito fds=fim_de_semana dms=demais amnh=amanhã dnv=de_novo`,
};

/** Words that add nothing to a fact, wherever they stand. */
export const PADDING: Localized<string> = {
  en: `
    really actually finally also still currently literally honestly recently absolutely totally officially kinda kind_of(?=_(?:love|like|hate|into|obsessed))
    basically genuinely lowkey highkey seriously truly definitely freaking fucking bloody just already simply technically mostly mainly
    (?<=(?:am|is|are|been|getting|got)_)(?:so|super|very|pretty|quite|completely|now|both|all|such|utterly) (?<=(?:i|we)_)(?:now|both|all|quite|only|even|sure)
    (?<=i_)do(?=_(?:love|like|have|live|work|enjoy|hate))`,
  pt: `
    finalmente atualmente tambem realmente simplesmente literalmente basicamente oficialmente recentemente sinceramente super ainda(?!_bem)
    (?<=(?:gosto|curto|sou|estou|amo|adoro)_)(?:muito|bastante|imenso|demais|mesmo|tanto|bem|meio|completamente|totalmente|(?<!nao_sou_)mais|pra_caramba|para_caramba)
    (?<=(?:moro|vivo|trabalho|estudo|estou|sou|tenho|mudei)_)(?:aqui|ca|la|agora|ali|sim)`,
};

/** Words that end one clause or open another, and say nothing themselves. */
export const BREAKS: Localized<string> = {
  en: `
    but so because although though anyway anyways btw by_the_way tbh ngl lol lmao lmfao omg ha(?:ha)+h? he(?:he)+ ugh yay idk imo fyi brb rn oh ok okay
    yeah yep yup yes nah nope hey heya hiya hi hello sorry thanks wow um+ hm+ guess_what turns_out fun_fact i_mean i_guess for_the_record as_you_know
    (?<=^|[,.]_)(?:well|plus|and|then|no(?=_(?:i|my|we)_)|now|man|dude|bro|girl)`,
  pt: `
    mas porque pois entao porem so_que por_isso ja_que alias enfim ne viu k{2,} (?:rs)+ (?:ha){2,}h? (?:he){2,} aff+ ah+ oi ola opa eita bah epa ue uai
    oxe mano veio_do_ceu sei_la na_verdade na_real ja_agora a_proposito por_sinal gracas_a_deus acredita olha_que sabe prazer
    (?<=^|[,.]_)(?:e(?!_que)|e_que|ai|nossa(?=_(?:que|eu|hoje|estou))|gente|cara|amiga|menina|olha|bom(?!_dia)|sim|po|tipo|pera(?:_que)?)`,
};

/** Words that open a clause and belong to it. */
export const OPENERS: Localized<string> = {
  en: "which who when while where whenever until unless once since(?=_(?:i|we|my)_) after(?=_(?:i|we|my)_) (?<!(?:me|my_\\w+)_)and(?=_(?:i|we|my|he|she|it|they|you|now|the|that|this|there)_(?!\\w+(?:[,.]|$)))",
  pt: "quando enquanto onde (?<!eu_)e(?=_(?:eu|ele|ela|eles|elas|nao|ja|agora|hoje|ate|nem|so|sou|estou|tenho|moro|vivo|trabalho|estudo|faco|vou|amo|adoro|odeio|gosto|fui|foi|esta|tem|vai|\\w+ei)\\b)",
};

/** Where the name of a thing ends. */
export const STOPS: Localized<string> = {
  en: `
    i we you he she it they me us him her them that this these those is are was were am be been has have had do does did will can could not and or
    in on at to for from with without by as about since after before until during near like than then now too again anymore lately here there
    today tonight tomorrow yesterday last next every ago when while where which who what how why if though myself more most much ever always never
    originally one_bit went goes sucks atm nowadays apparently permanently once twice alone each per right(?=_now) all(?=_(?:day|my|the|week)) full(?=[_-]time) part(?=[_-]time) back together soon yet either forever sometimes
    monday tuesday wednesday thursday friday saturday sunday \\d+_(?:years?|months?|weeks?|days?) (?:a|two|three|four|five|six|few|a_few)_(?:years?|months?|weeks?|lot|bit|while)`,
  pt: `
    eu ele ela eles elas voce tu te me se isso isto esse essa este esta aquilo que e ou em no na nos nas num numa para por pelo pela com sem como desde ha faz
    ate depois antes quando onde agora hoje ontem amanha ja nao nem nunca sempre mais muito demais mesmo aqui la ca ali ai tem tenho sou estou foi era vai vou
    todo toda todos todas semana mes ano(?=_(?:passado|que)) daqui perto ao aos so tipo ultimamente recem durante dia(?=_\\d) \\d+_(?:anos?|meses|dias)
    segunda terca quarta quinta(?<!uma_quinta) sexta sabado domingo (?:a|de)_(?:noite|tarde|manha|madrugada) de_(?:novo|verdade|paixao|vez) uns umas`,
};
