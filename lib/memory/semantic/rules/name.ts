import type { Claim } from "../claim.ts";
import { JOBS } from "./lists/jobs.ts";
import { GIVEN_NAMES } from "./lists/names.ts";
import { nameAt } from "./names.ts";
import { plain } from "./plain.ts";
import { claim, END, EU, type Hit, type Rules, rule, START, WORD } from "./rule.ts";

const LEADS = {
  name: { en: "Is called", pt: "Chama-se" },
  nickname: { en: "Goes by", pt: "Atende por" },
};
const INSULT =
  /^(?:lazy|crazy|stupid|dumb|baby|babe|honey|dramatic|weird|chat[oa]|louc[oa]|doid[oa]|burr[oa]|amor|gord[oa]|senhora?)$/;

const named =
  (slot: keyof typeof LEADS, isAnnounced: boolean) =>
  ({ a, after, language }: Hit): Claim | null => {
    const name = nameAt(a + after, language, isAnnounced);
    const isAdjective =
      !isAnnounced && /\w{3}(?:ed|ing|ish|ful|less)$/.test(name) && !GIVEN_NAMES.has(plain(name));
    if (!name || isAdjective || INSULT.test(plain(name)) || a.endsWith("'s")) return null;
    const tags = slot === "name" ? "name called nome chamo" : "name nickname nome apelido";
    return claim("name", `${LEADS[slot][language]} ${name}`, { slot, value: name, single: true, tags });
  };
const NAME = `(?<a>${WORD})`;

export const NAME_RULES: Rules = {
  en: [
    rule(`(?:my (?:first |real |full )?|${START}(?:the )?)name is ${NAME}`, named("name", true)),
    rule(`i (?:have )?(?:legally )?changed my name to ${NAME}`, named("name", true)),
    rule(`i am (?:called|named) ${NAME}|it is spel(?:led|t) (?<b>${WORD})(?= not)`, (hit) =>
      named("name", true)({ ...hit, a: hit.a || hit.b }),
    ),
    rule(`${START}i am ${NAME}(?=(?: ${WORD})?[,.]| and | from )`, named("name", false)),
    rule(
      `${START}(?:it is|this is) ${NAME}${END}`,
      (hit) => !hit.before && GIVEN_NAMES.has(plain(hit.a)) && named("name", false)(hit),
    ),
    rule(
      `${START}${NAME}(?= (?:here|speaking)[,.])`,
      (hit) => !JOBS.find(hit.a) && named("name", false)(hit),
    ),
    rule(`${START}(?:i am|it is) ${NAME}(?=[,.] (?:nice|pleased|good|lovely) to meet)`, named("name", true)),
    rule(
      `(?:(?:${START}|please |can |to )call me|(?:everyone|everybody|people|friends|they) calls? me|i go by|my nickname is) ${NAME}`,
      named("nickname", true),
    ),
  ],
  pt: [
    rule(`(?:meu nome (?:completo )?e|${EU}me chamo|chamo-me|chamo me) ${NAME}`, named("name", true)),
    rule(`${EU}(?:mudei|troquei) (?:de|(?:o )?meu) nome para ${NAME}`, named("name", true)),
    rule(`(?:${EU}sou|aqui e|aqui quem fala e|daqui fala) [oa] ${NAME}(?=(?: ${WORD})?[,.]| e )`, (hit) =>
      named("name", hit.said.startsWith("aqui"))(hit),
    ),
    rule(`${START}(?:eu )?sou ${NAME}${END}`, named("name", false)),
    rule(`${START}${NAME}(?= aqui[,.])`, (hit) => GIVEN_NAMES.has(plain(hit.a)) && named("name", false)(hit)),
    rule(
      `(?:(?:podes? (?:me )?chamar(?:-me)?|(?:${START}|mundo |todos |amigos |pessoal |galera )me cham(?:a|e|am)) de|(?:podes |todos me )?trata[rm]?(?:-me)? por|(?:chama|chamar|chamam)-me|meu apelido e|minha alcunha e|conhecid[oa] como) ${NAME}`,
      named("nickname", true),
    ),
  ],
};
