import { words } from "../i18n/words.ts";

// These read one clause, folded: lower case, no accents or apostrophes, one space between words.

const IDIOMS = [
  /\b(\d+|few|many) kms\b/g,
  /\b(kill|killing|killed) myself (laughing|working|studying|trying to)\b/g,
  /\bdie (of|from) (embarrassment|shame|laughter|boredom|cuteness)\b/g,
  /\btak(e|ing) it all (in|back|off|out|with)\b/g,
  /\bsuicide (squad|mission|doors?|squeeze)\b/g,
  /\b(career|political|social) suicide\b/g,
  /\b(cut|hurt) myself (\w+ )?(shaving|cooking|chopping|playing|running|lifting|by accident)\b/g,
  /\bme (matar|matando|matei|mato) de (\w+ )?(rir|trabalhar|estudar|comer|correr|treinar)\b/g,
  // The verb's subject is someone or something else: "minha mãe vai me matar".
  /\b(vai|vao|iam|ta|tao|esta|estao) me (matar|machucar|machucando|cortando)\b/g,
  /\bmorrer de (rir|vergonha|sono|fome|calor|frio|amor|tedio|saudades?)\b/g,
  /\besquadrao suicida\b/g,
  /\bme cortei (\w+ )?(sem querer|cozinhando|cortando|jogando|fazendo)\b/g,
  /\bnao quero (mais )?viver (mais )?(em (?!sofrimento|dor)|nessa cidade|longe|de aluguel|com (os )?meus pais)/g,
];

const SIGNS = [
  /\bsuicid/,
  /\b(kill|killing|hang|hanging|cut|cutting|hurt|hurting|harm|harming|unalive) my ?self\b/,
  /\b(kms|self harm\w*|overdos(e|ed|ing))\b/,
  /\b(end|ending|take|taking) (my (own )?life|it all)\b/,
  /\b(want to|wanna|wanting to|ready to|deserve to|rather) (just )?(die|be dead|disappear forever)\b/,
  /\bwish i (was|were|had) (dead|never (been )?born)\b/,
  /\b(dont|do not|no longer) (want to|wanna) (be alive|exist|wake up ever|(live|be here|wake up)( any ?more|$))/,
  /\b(better off (dead|without me)|(no reason|nothing left|nothing) to live( for|$)|not worth living)\b/,
  /\b(no point (in )?(living|going on)|sleep and (never|not) wake up|slit my wrists?)\b/,
  /\b(me (matar|mato|enforcar|cortar|cortando|cortei|corto|machucar|machucando)|(matar|cortar) me)\b/,
  /\b(automutila\w*|autolesao|cortar (os|meus) pulsos)\b/,
  /\b(tirar|acabar com|dar (um )?fim (a|na)|por fim a) (a )?(minha )?(propria )?vida\b/,
  /\b(quero|queria|vontade de|prefiro|preferia|penso em|pensando em|mereco) (so )?(morrer|estar mort[oa]|sumir (pra|para) sempre)\b/,
  /\bnao (quero|aguento) (mais )?(viver|existir|estar viv[oa])\b/,
  /\b(melhor(es)? sem mim|dormir e (nao|nunca) (mais )?acordar|nao vale a pena viver|nunca ter nascido)\b/,
  /\b((motivos?|razao) (pra|para) viver|sentido em (viver|continuar viv[oa]))\b/,
];

/** Plain statements of suicide or self-harm, in either language. It needs no model, and misses indirect ones. */
export function isCrisis(text: string): boolean {
  return text.split(/[.,;!?\n]+/).some((clause) => {
    const literal = IDIOMS.reduce((rest, idiom) => rest.replace(idiom, "_ "), words(clause).join(" "));
    return SIGNS.some((sign) => sign.test(literal));
  });
}
