import type { Localized } from "./locale.ts";

const set = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

/**
 * Words that carry no subject, without accents or apostrophes, texting forms included. Published stop
 * lists lack those forms and drop words that people want remembered, such as "trabalho" and "home".
 */
export const FUNCTION_WORDS: Localized<ReadonlySet<string>> = {
  en: set(`
    a about actually after again all also am an and any anything are arent as at be because been before being
    but by can cant could couldnt did didnt do does doesnt doing dont for from get gonna got had has have
    havent having he hello her here hers hes hey hi him his how i id if ill im in into is isnt it its ive just
    kinda lets me might more much my myself no nope not now of off on one only or our out over please really she
    shes should so some something still such than thank thanks that thats the their them then there theres these
    they theyre this those to too u up ur us very wanna was wasnt we well were what whats when where wheres which
    while who whos why will with wont would wouldnt yeah yep yes you youd youll your youre yours youve
  `),
  pt: set(`
    a agora ai ainda algo algum alguma ao aos aquela aquele aqui as assim ate bem cade ce com comigo como contigo
    da das de dela dele deles depois dessa desse disso do dos e ela elas ele eles em entao era essa essas esse
    esses esta estao estar estava este estou eu foi fui ha isso isto ja la lhe mais mas me mesmo meu meus mim
    minha minhas muita muito na nao nas ne nem nessa nesse no nos nosso num numa o obrigada obrigado oi oie ola
    onde os ou para pela pelo por porque pq pra pro q quais qual quando quanto que quem sao se sem ser seu seus
    sim so sobre sou sua suas ta tambem tava tb tbm te tem tenho ter teu tinha tipo to tu tua tudo um uma umas uns
    vai valeu vc vcs voce voces vou
  `),
};

/** Noises that belong to no language. */
export const FILLER = /^(ok(ay)?|lol|lmao|omg|wow|oh+|ah+|h+m+|k{2,}|(rs)+|a?(h[aeu]){2,}h?)$/;

/** How people ask to be reminded. These say that a message is about the past, and nothing of which part. */
export const RECALL_WORDS = set(`
  remember remind recall forget forgot tell told say said mention mentioned
  lembra lembrar lembre lembras esqueceu falei disse contei comentei mencionei
`);

export const SECOND_PERSON = set("you your yours youre youve u ur voce vc ce tu seu sua seus suas teu tua");

export const FIRST_PERSON = set("i my me im ive eu meu minha meus minhas mim falei contei");
