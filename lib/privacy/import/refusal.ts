import { Problem } from "../../config/problem.ts";
import { CATALOGS, type Catalog } from "../../i18n/catalog.ts";
import type { Locale } from "../../i18n/locale.ts";

export type Fault = keyof Catalog["exportFaults"];

/** Makes the refusal that names a fault and where it is. It never quotes what the file says. */
export type Refuse = (fault: Fault, where?: string) => Problem;

const MAX_PLACE_LENGTH = 200;

export function refusalsIn(locale: Locale): Refuse {
  return (fault, where = "") =>
    new Problem(fault === "exists" ? "conversation_exists" : "not_an_export", {
      detail: CATALOGS[locale].exportFaults[fault].replace("{where}", () => where.slice(0, MAX_PLACE_LENGTH)),
    });
}
