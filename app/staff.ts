import type { Person } from "@/lib/accounts/people.ts";
import { Problem } from "@/lib/config/problem.ts";
import { currentStanding, requirePerson } from "./session.ts";

async function requirePassedCode(): Promise<void> {
  if (!(await currentStanding())?.opensStaffPages) throw new Problem("second_factor_required");
}

/** An analyst or an admin, in a browser that has lately given a code. */
export async function requireStaff(): Promise<Person> {
  const person = await requirePerson();
  if (person.role === "user") throw new Problem("staff_required");
  await requirePassedCode();
  return person;
}

export async function requireAdmin(): Promise<Person> {
  const person = await requirePerson();
  if (person.role !== "admin") throw new Problem("admin_required");
  await requirePassedCode();
  return person;
}
