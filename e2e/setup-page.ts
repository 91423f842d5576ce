import { CATALOGS } from "../lib/i18n/catalog.ts";

/** The admin's page, as someone who reads `locale` sees it. */
export function setupPage(page, locale = "en") {
  const { admin, staff } = CATALOGS[locale];
  const main = page.getByRole("main");
  const form = main.getByRole("region", { name: admin.choose });
  const button = (name) => main.getByRole("button", { name, exact: true });
  const field = (name) => main.getByLabel(name, { exact: true });
  const setup = {
    inUse: main.getByRole("region", { name: admin.model }),
    /** By the name on its button, such as "Groq" or "Built in". */
    provider: (name) => form.getByRole("radio", { name, exact: true }),
    baseUrl: field(admin.baseUrl),
    apiKey: field(admin.apiKey),
    modelName: field(admin.modelName),
    file: field(admin.address),
    suggestions: form.getByRole("list", { name: admin.suggestions }).getByRole("button"),
    result: form.getByRole("status"),
    alert: form.getByRole("alert"),

    /** Each of these three calls the address in the form. */
    listModels: () => button(admin.listModels).click(),
    testConnection: () => button(admin.test).click(),
    useModel: () => button(admin.use).click(),
    /** Makes a link on the page of people, and comes back. */
    async invite() {
      const goTo = (name) => page.getByRole("navigation").getByRole("link", { name }).click();
      await goTo(staff.nav.people);
      await button(admin.invite).click();
      const link = await field(admin.link).inputValue();
      await goTo(staff.nav.setup);
      await setup.inUse.waitFor();
      return link;
    },
  };
  return setup;
}
