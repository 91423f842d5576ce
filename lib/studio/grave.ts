import { wordSet } from "../i18n/lists.ts";
import { words } from "../i18n/words.ts";

/** What secrets tend to be about, in either language, without accents. */
export const GRAVE = wordSet(`
  prison jail arrested convicted murder murdered killed died dead death funeral suicide overdose cancer tumour tumor hiv
  dementia diagnosed miscarriage abortion pregnant infertile affair cheated divorce divorced adopted abandoned abused
  assaulted addict addicted addiction alcoholic rehab gambling bankrupt debt debts stole stolen fraud forged expelled
  fired deported spy assassin traitor betrayed vampire werewolf heir cursed drowned poisoned widow widowed
  prisao cadeia preso presa condenado condenada assassinato assassinado assassinada matou matei morreu morto morta morte
  enterro velorio suicidio demencia diagnosticado diagnosticada aborto gravida infertil amante traiu trai traicao divorcio
  divorciou adotado adotada abandonou abusou abuso viciado viciada vicio alcoolatra apostas falido faliu falencia divida
  dividas roubou roubei fraude falsificou expulso expulsa demitido demitida deportado espiao espia traidor vampiro vampira
  lobisomem herdeiro herdeira amaldicoado afogou afogado envenenou viuvo viuva
`);

export const isGrave = (text: string): boolean => words(text).some((word) => GRAVE.has(word));
