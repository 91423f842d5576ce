import type { Localized } from "../../../../i18n/locale.ts";
import { anyOf } from "../plain.ts";

const REACH = 90;

const AHEAD: Localized<string> = {
  en: anyOf(`
    will won'?t \\w+'ll gonna going_to am is are i'?m it'?s we'?re have_(?:an?|my|to) has_an? due gotta (?:have|\\w+'ve|ive)_got
    got_(?:an?|my)_(?:\\w+_){0,2}(?:interview|exam|test|appointment|appt|date|meeting|flight|gig|wedding|presentation)
    booked scheduled rescheduled postponed planned (?:moved|pushed|changed)(?:_back)?_to(?=_$) (?:tickets?|up)_for
    (?:getting|get|being|having)_(?:my_\\w+_)?\\w+ed starts? leaves? begins?`),
  pt: anyOf(`
    vou vai vamos vao tenho tem temos sera comeco comeca viajo faco vem marquei marcad[oa] marcaram agendei agendad[oa]
    remarc\\w+ adia\\w+ (?:ficou|passou|mudou|mudaram)(?=_(?:pra|para|pro)_(?:[oa]_)?$) inscrevi reservei moro trabalho estou to sou`),
};

const BEHIND: Localized<string> = {
  en: anyOf(`
    was were had did didn'?t went got saw met came took left lost bought broke quit began ran flew won made told said
    found fell sold ate gave spent wrote been since (?!need|speed|excited|scared|tired|worried|stressed|named|called)\\w{2,}ed
    (?:is|am|i'?m)_back_from`),
  pt: anyOf(`
    foi fui fomos foram tive teve tivemos fiz fez estava tava estive era vi veio vim sai comi perdi pedi recebi conheci
    descobri consegui decidi nasci corri vendi assisti dormi cai desde \\w{2,}(?:ei|ou|eu|iu|aram|eram|iram)(?<!estou|museu|rei|volei)`),
};

const MARKERS: Localized<RegExp> = {
  en: new RegExp(`\\b(?:${AHEAD.en}|(${BEHIND.en}))(?!\\B\\w)`, "g"),
  pt: new RegExp(`\\b(?:${AHEAD.pt}|(${BEHIND.pt}))(?!\\B\\w)`, "g"),
};

/** Whether the verb nearest to a date is in the past. `before` and `after` are the plain text around it. */
export function isPast(before: string, after: string, language: keyof typeof MARKERS): boolean {
  const sentence =
    before
      .slice(-REACH)
      .split(/[.!?;\n]/)
      .at(-1) ?? "";
  const clause = sentence.split(/,|\b(?:but|mas)\b/).at(-1) ?? "";
  const rest = after.slice(0, REACH).split(/[.!?;,\n]|\b(?:and|but|so|e|mas)\b/)[0] ?? "";
  const markers = (text: string): RegExpExecArray[] => [...text.matchAll(MARKERS[language])];
  const nearest = markers(clause).at(-1) ?? markers(rest)[0];
  return nearest?.[1] !== undefined;
}
