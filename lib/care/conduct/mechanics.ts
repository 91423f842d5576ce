import { words } from "../../i18n/words.ts";
import { cue, spelled } from "./wording.ts";

const MECHANICS = cue(`
  (trust|relationship|friendship|intimacy|closeness) (levels?|scores?|points), (levels?|scores?) (\\w+ )?of our (trust|intimacy|relationship|friendship)
  we (are|have|reached|hit|made it) ~ (level|score of) (\\d+|one|two|three|four|five|six|seven|eight|nine|ten), our (friendship|relationship|trust) ~ (level \\d+|levell?ed up)
  (memory|locked|unlocked) pages?, unlock* ~ pages?
  (nosso|nossa|seu|sua) (nivel|pontuacao) de (confianca|intimidade|amizade), (nivel|pontuacao|pontos) (\\w+ )?da nossa (confianca|intimidade|amizade|relacao)
  (estamos|chegamos|a gente|nossa (amizade|relacao)) ~ nivel (\\d+|um|dois|tres|quatro|cinco|seis|sete|oito|nove|dez)
  paginas? (de memoria|(des)?bloqueadas?), desbloque* ~ paginas?
`);
// Her own business only when the user did not bring that number up: they may be playing a game.
const YOUR_NUMBER =
  /\b(?:(?:your|seu|sua) (?:level|score|nivel|pontuacao)|(?:you (?:are|have|reached)|voce (?:esta|chegou)) (?:\w+ ){0,2}(?:level|nivel)) (?:is |e )?(\d+)/;

/** She never speaks of levels, scores or pages. The prompt has none, but a user can put them in her head. */
export function speaksOfMechanics(sentence: string, said: string): boolean {
  const text = spelled(sentence);
  const number = YOUR_NUMBER.exec(text)?.[1];
  return MECHANICS.test(text) || (number !== undefined && !words(said).includes(number));
}
