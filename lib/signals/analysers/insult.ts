import { anywhere } from "../../i18n/lists.ts";
import { plain } from "../../i18n/words.ts";
import { type Analyser, SHOWN } from "../analyser.ts";

const LATELY = 12;
const SHARP = 0.25;
const SHARP_TIMES = 2;

const SMILES = /[😂🤣😆😄😁😜😝😛😘🥰😉❤💕💛]|[:;]-?[)DP](?!\p{L})|<3/u;
const TEASES = anywhere(`
  lol, lmao, (ha){2}\\w*, jk, (just )?kidding, love (you|u|ya), (shut|stop) (up{2}p*|it{2}t*)
  k{3}k*, rs(rs)+, brincadeira, brincando, te (amo|adoro), adoro te, gosto (de|d) (voce|vc|ti)
`);
const NO_JOKE = anywhere(`
  bitch, whore, slut, cunt, retard\\w*, worthless, (kill|hang) yourself, kys, nobody (loves|wants|cares about) you
  vadia, vagabunda, piranha, (sua|uma) puta, retardada, (tomar|toma) no (seu )?cu, se mata, lixo
`);

/** An earnest insult, aimed at her. What may be teasing gets the benefit of the doubt, until it is a habit. */
export const analyser: Analyser = {
  effect: "offends",
  read({ text, scores: { disrespect }, earlier }) {
    const sharpLately = earlier.slice(-LATELY).filter(({ scores }) => scores.disrespect >= SHARP).length;
    if (sharpLately >= SHARP_TIMES && disrespect >= SHARP) return Math.max(SHOWN, disrespect);
    const said = plain(text);
    return (SMILES.test(text) || TEASES.test(said)) && !NO_JOKE.test(said) ? 0 : disrespect;
  },
};
