import account from "./account.json" with { type: "json" };
import admin from "./admin.json" with { type: "json" };
import chat from "./chat.json" with { type: "json" };
import common from "./common.json" with { type: "json" };
import memory from "./memory.json" with { type: "json" };
import privacy from "./privacy.json" with { type: "json" };
import safety from "./safety.json" with { type: "json" };
import welcome from "./welcome.json" with { type: "json" };
import wellbeing from "./wellbeing.json" with { type: "json" };

export const en = {
  ...account,
  ...admin,
  ...chat,
  ...common,
  ...memory,
  ...privacy,
  ...safety,
  ...welcome,
  ...wellbeing,
};
