import type { Localized } from "../../../i18n/locale.ts";
import { resolveDates } from "../dates.ts";
import { JOBS } from "./lists/jobs.ts";
import { NUMBER } from "./lists/numbers.ts";
import { CONDITIONS } from "./lists/things.ts";
import { anyOf, plain } from "./plain.ts";
import type { Hit } from "./rule.ts";
import { aboutThem } from "./wording.ts";

const DEATH: Localized<string> = {
  en: "(?:has )?(?:died|passed away|passed(?= (?:last|in|on|when|\\w+ (?:years?|months?))|[,.]))(?! laughing)",
  pt: "(?:morreu(?! de (?:rir|medo|vergonha|ciume))|faleceu|ja e falecid[oa])",
};

/** What can be said of a relative that will still matter in a month. */
const LASTING: Localized<string> = {
  en: anyOf(`
    starts?_(?:\\w+_)?(?:school|college|university|kindergarten|nursery|daycare|chemo) is_having_(?:a_baby|twins|surgery) graduate[sd] got_into_\\w+ proposed
    is_(?:a_|in_)(?:\\w+_)?(?:grade|freshman|sophomore|senior|toddler) (?:runs|owns)_an? raised_me lives? works? studies teaches (?:has_|have_)?moved retired (?:is|are)_(?:living|moving|studying|retired|pregnant|expecting|engaged|divorced|deployed|stationed)
    (?:is|are|got)_(?:getting_)?(?:married|divorced|engaged) (?:is|are)_(?:\\d{1,2}|${NUMBER.replaceAll(" ", "_")})(?=[,.]|_(?:and|years|months|now)) turn(?:s|ed)_\\d+
    is_in_(?:the_)?(?:hospital|army|navy|military|college|university|prison|a_care_home|hospice) (?:was|got)_(?:diagnosed|born) had_an?_(?:stroke|heart_attack|baby|accident)
    is_an?_(?:\\w+_){0,2}${JOBS.one("en").replaceAll(" ", "_")} (?:has|is)_(?:\\w+_){0,2}${CONDITIONS.one("en").replaceAll(" ", "_")}`),
  pt: anyOf(`
    (?:se_)?formou passou_(?:n[oa]_(?:vestibular|concurso|federal|faculdade)|em) entrou_n[oa]_(?:faculdade|escola|creche) me_criou comeca_n[oa]_(?:escola|creche|faculdade) faz_(?:faculdade|medicina|direito|engenharia|enfermagem|quimio\\w*|hemodialise)
    vai_(?:ter_(?:uma?_)?(?:bebe|filh[oa])|operar|se_formar) moram? vivem?_(?:em|n[oa]s?) trabalham? estudam? (?:se_)?mud(?:ou|aram) (?:se_)?aposentou (?:esta|e)_(?:gravida|internad[oa]|aposentad[oa]|reformad[oa]|emigrad[oa]|noiv[oa]|morando|pres[oa])
    vai_(?:se_)?casar (?:se_)?casou (?:se_)?separaram sao_(?:separados|divorciados) (?:tem|fez|faz|esta_com|vai_fazer)_(?:\\d{1,2}|\\w+(?=_an))(?=[,.]|_(?:anos?|aninhos?|meses|e)\\b) nasceu
    foi_diagnosticad[oa] (?:teve|sofreu)_uma?_(?:avc|derrame|infarto|enfarte|acidente|bebe) e_${JOBS.one("pt").replaceAll(" ", "_")}
    (?:tem|e|esta_com)_${CONDITIONS.one("pt").replaceAll(" ", "_")}`),
};

const PRONOUN: Localized<string> = {
  en: "(?:[^,.]{0,30}[,.] (?:he|she|who) |,? )",
  pt: "(?:[^,.]{0,30}[,.] el[ea] |,? (?:que |ja )?)",
};
const pattern = (language: keyof typeof PRONOUN): RegExp =>
  new RegExp(
    `^${PRONOUN[language]}(?<news>(?:(?<death>${DEATH[language]})|${LASTING[language]})\\b[^,.]{0,70})(?=[,.])`,
    "d",
  );
const NEWS = { en: pattern("en"), pt: pattern("pt") };
const ASIDE = / (?:and|e) (?!\p{Lu}).*/u;

/** What the text after a relative, and their names, says of them: "lives in Rome". */
export function newsOf(hit: Hit, names: string[]): { text: string; isDeath: boolean } | null {
  const last = plain(names.at(-1) ?? "");
  const place = last ? plain(hit.after).indexOf(last) : -1;
  const rest = place < 0 ? hit.after : hit.after.slice(place + last.length);
  const match = NEWS[hit.language].exec(plain(rest));
  const span = match?.indices?.groups?.news;
  if (!span) return null;
  const said = rest
    .slice(...span)
    .replace(ASIDE, "")
    .replace(/^e /, "é ");
  return {
    text: resolveDates(aboutThem(said, hit.language), hit).text,
    isDeath: match.groups?.death !== undefined,
  };
}
