import { anywhere } from "../../i18n/lists.ts";
import { plain } from "../../i18n/words.ts";
import { type Analyser, SHOWN } from "../analyser.ts";
import { shares } from "../talk.ts";

const ANSWERS_WITHIN = 2;
const SILENT_FOR = 5;

const ASKS_AFTER_HER = anywhere(`
  how (are|r|have|were) (you|u)( been)? (feeling|doing|holding|coping), how (was|is|has) your, hows your
  (are|were) you (ok|okay|alright|all right)
  como (e que )?(voce|vc|tu) (esta|estas|ta|anda|se sente|tem passado), (voce|vc) (esta|ta) bem, estas bem
  como (foi|esta|ta|vai|anda) (o |a )?(seu|sua|teu|tua)
`);

/** The heads take a "sorry" for sympathy even in these. */
const BRUSHES_OFF = anywhere(`
  ^whatever, (dont|do not) care$, none of your, (have to|got to|gotta) go
  ^tanto faz, nao (ligo|me importo|me interessa), nao e da sua conta, (tenho que|preciso) (ir|sair)
`);

/**
 * Kindness in answer to something that she shared. With a model that never shares, there is nothing to
 * answer, so kindness or asking after her stands in: no level may depend on the model.
 */
export const analyser: Analyser = {
  effect: "earns",
  read(heard) {
    const support = BRUSHES_OFF.test(plain(heard.text)) ? 0 : heard.scores.support;
    // Her greeting answers nothing, and is no confidence.
    const hers = heard.recent
      .filter(({ role }, index) => role === "assistant" && index > 0)
      .slice(-SILENT_FOR);
    if (hers.slice(-ANSWERS_WITHIN).some(shares)) return support;
    if (hers.length < SILENT_FOR || hers.some(shares)) return 0;
    return Math.max(support, ASKS_AFTER_HER.test(plain(heard.text)) ? SHOWN : 0);
  },
};
