const NAMES = ["think", "thinking", "thought", "reasoning"];
const TAGS = [...NAMES.flatMap((name) => [`<${name}>`, `</${name}>`]), "[think]", "[/think]"];
const TAG = new RegExp(`(</?(?:${NAMES.join("|")})>|\\[/?think\\])`, "i");
const UNFINISHED = /[<[]\/?[a-z]{0,12}$/i;

/** Takes a model's reasoning, and its tags, out of one reply as it streams. */
export class Reasoning {
  #isInside = false;
  /** What may be the start of a tag. If the reply ends there, it is never shown. */
  #held = "";

  /** `takesBack` says that all the text before this was reasoning too. */
  remove(chunk: string): { text: string; takesBack: boolean } {
    const whole = this.#held + chunk;
    const end = UNFINISHED.exec(whole)?.[0] ?? "";
    this.#held = TAGS.some((tag) => tag.startsWith(end.toLowerCase())) ? end : "";
    let text = "";
    let takesBack = false;
    for (const piece of whole.slice(0, whole.length - this.#held.length).split(TAG)) {
      if (!TAG.test(piece)) {
        if (!this.#isInside) text += piece;
        continue;
      }
      const closes = piece[1] === "/";
      // Some templates open the reasoning themselves, so the model sends only the tag that closes it.
      if (closes && !this.#isInside) {
        text = "";
        takesBack = true;
      }
      this.#isInside = !closes;
    }
    return { text, takesBack };
  }
}
