import { expect } from "@playwright/test";
import { TOTP } from "otpauth";
import { CATALOGS } from "../lib/i18n/catalog.ts";

/** The screens of /two-step. */
export function twoStepPage(page) {
  const { signIn, account } = CATALOGS.en;
  const main = page.getByRole("main");
  const button = (name) => main.getByRole("button", { name, exact: true });
  const twoStep = {
    alert: main.getByRole("alert"),
    qr: main.getByRole("img", { name: signIn.enrol.qr }),
    backupCodes: main.getByRole("list", { name: signIn.backup.list }).getByRole("listitem"),

    async givePassword(action = signIn.continue) {
      await main.getByLabel(account.password, { exact: true }).fill("correct horse");
      await button(action).last().click();
    },
    /** Types the key on the screen into an authenticator, and its first code into the page. Returns the former. */
    async confirm() {
      const app = new TOTP({ secret: (await main.getByRole("code").innerText()).replaceAll(" ", "") });
      await main.getByLabel(signIn.code.label).fill(app.generate());
      await button(signIn.enrol.confirm).click();
      await expect(twoStep.backupCodes).toHaveCount(10);
      return app;
    },
    finish: () => button(signIn.backup.done).click(),
    async giveCode(code, label = signIn.code.label) {
      await main.getByLabel(label).fill(code);
      await button(signIn.continue).click();
    },
  };
  return twoStep;
}
