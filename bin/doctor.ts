// Checks what Perto needs, and says what to do about each fault.
import { examine } from "../lib/commands/doctor/examine.ts";
import { describeFinding, describeTotals, type Finding } from "../lib/commands/doctor/finding.ts";

const findings: Finding[] = [];
for await (const finding of examine()) {
  findings.push(finding);
  console.log(describeFinding(finding, process.env));
}
console.log(`\n${describeTotals(findings)}`);
process.exitCode = findings.some(({ level }) => level === "fail") ? 1 : 0;
