import { expect, test } from "vitest";
import { csvName, reportCsv } from "./csv.ts";
import { noisedFigures, wellbeingFigures } from "./noised-figures.ts";
import { budgetFor } from "./release/budget.ts";
import { scopeOf } from "./scope.ts";

const NAMES = ["=1+1", 'Close, "very"', "x;@SUM(A1)"];
const persona = { slug: "bia", name: "+Bia", levels: NAMES.map((en) => ({ name: { en, pt: "Íntimos" } })) };
const weeks = [{ week: 20_885, release: { "levels/1": 21, "lateNights/all": 14 } }];
const report = {
  ...noisedFigures(weeks, scopeOf([persona], persona)),
  viewer: "analyst",
  isDemo: false,
  filters: { from: "2027-03-10", to: "2027-03-11", persona: "bia" },
  weeks: { from: "2027-03-08", to: "2027-03-14" },
  personas: [persona],
  wellbeing: wellbeingFigures(weeks),
  budget: budgetFor(1, 1),
  queue: null,
  yearlyReferrals: null,
};

test("a download has a row for each figure, says what is hidden, and keeps names from being formulas", () => {
  const lines = reportCsv(report).split("\n");
  const hidden = 'hidden,hidden,"hidden: the group is, or may be, under 5 users"';
  expect(lines).toEqual(
    expect.arrayContaining([
      "about,persona,,'+Bia,,,bia,,",
      "levels,users,1,'=1+1,,2027-03-14,21,noised,carries differential-privacy noise",
      `levels,users,2,"Close, ""very""",,2027-03-14,${hidden}`,
      `levels,users,3,"x;@SUM(A1)",,2027-03-14,${hidden}`,
      "wellbeingByWeek,lateNights,,,2027-03-08,2027-03-14,14,noised,carries differential-privacy noise",
      `budget,epsilonPerWeek,,,,,${report.budget.epsilonPerWeek},,`,
    ]),
  );
  const figures = JSON.stringify(report).match(/"state"/g);
  expect(lines.filter((line) => /,(plain|noised|partial|hidden|none),/.test(line))).toHaveLength(
    figures.length,
  );
  expect(reportCsv(report, "pt")).toContain("Íntimos");
});

test("demo data says so, inside and in the file's name", () => {
  const demo = { ...report, isDemo: true };
  expect(reportCsv(demo)).toContain("simulated users");
  expect(reportCsv(report)).not.toContain("simulated users");
  expect(csvName(demo)).toBe("perto-demo-bia-2027-03-10-2027-03-11.csv");
});
