import { describe, expect, it } from "vitest";
import type { Locale } from "../../i18n/locale.ts";
import { resolveDates } from "./dates.ts";

// Wednesday 10 March, 23:30 in São Paulo, and already the 11th in UTC.
const at = new Date("2027-03-11T02:30:00Z");
const resolve = (text: string, language: Locale, timeZone = "America/Sao_Paulo") =>
  resolveDates(text, { language, at, timeZone });

const ENGLISH = [
  ["my interview is tomorrow", "my interview is on 11 March 2027"],
  ["Tomorrow is my birthday", "11 March 2027 is my birthday"],
  ["nervous about tomorrow's exam", "nervous about the 11 March 2027 exam"],
  ["I move next month", "I move in April 2027"],
  ["I graduated last year", "I graduated in 2026"],
  ["I have a test on Friday", "I have a test on 12 March 2027"],
  ["I had a test on Friday", "I had a test on 5 March 2027"],
  ["got an interview on thursday", "got an interview on 11 March 2027"],
  ["the exam got moved to friday", "the exam got moved to 12 March 2027"],
  ["away until next friday", "away until 19 March 2027"],
  ["I fly in two weeks", "I fly in the week of 22 March 2027"],
  ["we met 3 years ago", "we met in 2024"],
  ["we're getting married in february", "we're getting married in February 2028"],
  ["we got married in june", "we got married in June 2026"],
  ["surgery is booked for feb 9", "surgery is booked for 9 February 2028"],
  ["flying out on the 5th!", "flying out on 5 April 2027!"],
  ["slept badly last night", "slept badly on the night of 9 March 2027"],
];
const PORTUGUESE = [
  ["minha prova é amanhã", "minha prova é em 11 de março de 2027"],
  ["viajo depois de amanha", "viajo em 12 de março de 2027"],
  ["tenho consulta sexta que vem", "tenho consulta em 12 de março de 2027"],
  ["fui ao médico na sexta", "fui ao médico em 5 de março de 2027"],
  ["segunda começo no banco", "em 15 de março de 2027 começo no banco"],
  ["volto daqui a duas semanas", "volto na semana de 22 de março de 2027"],
  ["Ontem perdi o emprego", "Em 9 de março de 2027 perdi o emprego"],
  ["casei há 3 anos", "casei em 2024"],
  ["moro aqui há 3 anos", "moro aqui desde 2024"],
  ["a cirurgia ficou pro dia 15", "a cirurgia ficou para 15 de março de 2027"],
  ["me mudo no mês que vem", "me mudo em abril de 2027"],
  ["a prova da semana passada", "a prova da semana de 1 de março de 2027"],
];

describe("resolveDates", () => {
  it.each(ENGLISH)("reads %s", (text, real) => expect(resolve(text, "en").text).toBe(real));

  it.each(PORTUGUESE)("reads %s", (text, real) => expect(resolve(text, "pt").text).toBe(real));

  it("counts from the day it is in the user's zone", () => {
    expect(resolve("it is tomorrow", "en").date).toBe("2027-03-11");
    expect(resolve("it is tomorrow", "en", "Europe/Lisbon").date).toBe("2027-03-12");
  });

  it("invents no day for a month", () => expect(resolve("I move in June", "en").date).toBeNull());

  it("reads decomposed accents", () =>
    expect(resolve("é amanhã".normalize("NFD"), "pt").date).toBe("2027-03-11"));

  it("leaves real dates alone", () => {
    for (const [, real = ""] of ENGLISH) expect(resolve(real, "en").text).toBe(real);
    for (const [, real = ""] of PORTUGUESE) expect(resolve(real, "pt").text).toBe(real);
  });

  it.each<[string, Locale]>([
    ["I swim on Fridays and every Monday", "en"],
    ["I work monday to friday", "en"],
    ["I may march with April", "en"],
    ["I read it all and finished in two days", "en"],
    ["I live on the 5th floor", "en"],
    ["it is on 31 April", "en"],
    ["toda sexta tem samba", "pt"],
    ["é a segunda vez, estou na quinta temporada", "pt"],
    ["trabalho de segunda a sexta", "pt"],
    ["hoje em dia meu filho faz 3 anos de judô", "pt"],
  ])("finds no date in %s", (text, language) =>
    expect(resolve(text, language)).toEqual({ text, date: null }),
  );
});
