import { expect, test } from "vitest";
import { focusOf } from "./focus.ts";

test.for([
  ["do you remember my dog's name", "their-past"],
  ["o que eu te falei ontem?", "their-past"],
  ["I forgot, what's your flatmate's name?", "her"],
  ["Você disse que divide apê, eu queria saber com quem", "her"],
  ["tell me more", "her"],
  ["any pets?", "her"],
  ["what's my cat called?", "their-past"],
  ["qual o nome do meu gato", "their-past"],
  ["what do you know of my pets?", "their-past"],
  ["what should I get my mum?", "open"],
  ["how do I boil an egg?", "open"],
  ["quando eu era pequeno tinha um gato", "open"],
  ["I burnt the rice", "open"],
])("%j is about %s", ([text, focus]) => expect(focusOf(text)).toBe(focus));
