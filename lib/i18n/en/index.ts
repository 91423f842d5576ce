import account from "./account.json" with { type: "json" };
import admin from "./admin.json" with { type: "json" };
import cards from "./cards.json" with { type: "json" };
import chat from "./chat.json" with { type: "json" };
import common from "./common.json" with { type: "json" };
import dashboard from "./dashboard.json" with { type: "json" };
import memory from "./memory.json" with { type: "json" };
import privacy from "./privacy.json" with { type: "json" };
import recovery from "./recovery.json" with { type: "json" };
import roomRules from "./room-rules.json" with { type: "json" };
import rooms from "./rooms.json" with { type: "json" };
import safety from "./safety.json" with { type: "json" };
import signIn from "./sign-in.json" with { type: "json" };
import staff from "./staff.json" with { type: "json" };
import studio from "./studio.json" with { type: "json" };
import welcome from "./welcome.json" with { type: "json" };
import wellbeing from "./wellbeing.json" with { type: "json" };

export const en = {
  ...account,
  ...admin,
  ...cards,
  ...chat,
  ...common,
  ...dashboard,
  ...memory,
  ...privacy,
  ...recovery,
  ...roomRules,
  ...rooms,
  ...safety,
  ...signIn,
  ...staff,
  ...studio,
  ...welcome,
  ...wellbeing,
  problems: {
    ...cards.problems,
    ...common.problems,
    ...recovery.problems,
    ...roomRules.problems,
    ...signIn.problems,
    ...staff.problems,
  },
};
