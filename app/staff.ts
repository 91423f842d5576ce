import type { Person } from "@/lib/accounts/people.ts";
import { Problem } from "@/lib/config/problem.ts";
import { requirePerson } from "./session.ts";

/** An analyst or an admin. */
export async function requireStaff(): Promise<Person> {
  const person = await requirePerson();
  if (person.role === "user") throw new Problem("staff_required");
  return person;
}

export async function requireAdmin(): Promise<Person> {
  const person = await requirePerson();
  if (person.role !== "admin") throw new Problem("admin_required");
  return person;
}
