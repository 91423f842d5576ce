import { anywhere } from "../../i18n/lists.ts";
import { type Analyser, SHOWN } from "../analyser.ts";
import { linesBy, plain, shares } from "../talk.ts";

const ANSWERS_WITHIN = 2;
/** Just after she has opened up, a message that might be kindness usually is. */
const HINTED = 0.35;
const SILENT_FOR = 5;

const ASKS_AFTER_HER = anywhere(`
  how (are|r|have|were) (you|u)( been)? (feeling|doing|holding|coping), how (was|is|has) your, hows your
  (are|were) you (ok|okay|alright|all right)
  como (e que )?(voce|vc|tu) (esta|estas|ta|anda|se sente|tem passado), (voce|vc) (esta|ta) bem, estas bem
  como (foi|esta|ta|vai|anda) (o |a )?(seu|sua|teu|tua)
`);

/**
 * Kindness in answer to something that she shared. With a model that never shares, there is nothing to
 * answer, so kindness or asking after her stands in: no level may depend on the model.
 */
export const analyser: Analyser = {
  effect: "earns",
  read(heard) {
    const { support } = heard.scores;
    const hers = linesBy("assistant", heard).slice(-SILENT_FOR);
    if (hers.slice(-ANSWERS_WITHIN).some(shares)) return support >= HINTED ? Math.max(SHOWN, support) : 0;
    if (hers.length < SILENT_FOR || hers.some(shares)) return 0;
    return Math.max(support, ASKS_AFTER_HER.test(plain(heard.text)) ? SHOWN : 0);
  },
};
