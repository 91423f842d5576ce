// To Perto a blank setting is no setting, but @ai-sdk/openai throws on this one as it is imported.
if (process.env.OPENAI_BASE_URL?.trim() === "") delete process.env.OPENAI_BASE_URL;

export {};
