import { PASTIMES } from "../lists/things.ts";
import { plain } from "../plain.ts";
import { claim, END, I, I_AM, type Rule, rule, START, THING, WORD } from "../rule.ts";
import { diet, favourite, hobby, OBJECT, PASTIME, TAGS, TITLE, taste } from "./shared.ts";

export const LIKE_EN: Rule[] = [
  rule(
    `${I} (?:love|adore|have always loved|have loved) (?:me (?:some|a good) )?${OBJECT.en}`,
    taste("Loves", "like"),
  ),
  rule(
    `${I} (?:like|enjoy|prefer|have always liked|have been (?:enjoying|loving)) ${OBJECT.en}`,
    taste("Likes", "like"),
  ),
  rule(`${I} (?:love|like) (?<c>to) ${OBJECT.en}`, taste("Likes", "like")),
  rule(
    `(?:${I_AM}|i have been|i got|i have gotten|i have got) (?:getting |back |big |heavily )?(?:into|obsessed with|addicted to|hooked on|crazy about|mad about|passionate about|a sucker for|an? (?:\\w+ )?fan of) (?!an? |trouble|bed|the (?:car|house|office|shower)|${WORD} (?:school|college|university)|college|university|debt)${OBJECT.en}`,
    (hit) => !(/^i got into/.test(hit.said) && !PASTIMES.find(hit.a)) && taste("Is into", "like")(hit),
  ),
  rule(
    `i (?:am|have been) an? (?:big |huge |massive |lifelong |die.?hard )*(?<a>${THING.en}) (?:fan|supporter|lover|nerd|addict|junkie|geek)(?! of)`,
    (hit) => !/^(?:big|huge|massive)$/.test(hit.a) && taste("Is a fan of", "like")(hit),
  ),
  rule(`i support (?<a>${THING.en})${END}`, (hit) => /\p{Lu}/u.test(hit.a) && taste("Supports", "like")(hit)),
  rule(
    `(?:nothing beats|i can not get enough of|i can not live without) (?:a good )?${OBJECT.en}`,
    taste("Loves", "like"),
  ),
  rule(
    `${I} (?:hate|detest|loathe|despise|can not (?:stand|abide|bear)|have always hated) ${OBJECT.en}`,
    taste("Hates", "dislike"),
  ),
  rule(
    `i (?:dislike|do not (?:like|enjoy|care for)|no longer like|(?:have )?never (?:liked|been (?:into|a (?:big )?fan of))|am not (?:into|keen on|(?:a |much of a )(?:\\w+ )?fan of)|have gone off) ${OBJECT.en}`,
    taste("Does not like", "dislike"),
  ),
  rule(
    `(?:my |${START})(?:all.time |absolute )?favourite (?<b>${THING.en})(?: ever| of all time| in the world)? (?:is|are|has to be|has always been) (?:probably )?(?!when|that|how|on|in|clos|gone|out|back|\\w+ing\\b[,.])${TITLE}`,
    favourite,
  ),
  rule(
    `${START}(?<a>${THING.en})(?: is| are|'s) my (?:all.time |absolute )?favourite(?: (?<b>${THING.en}))?`,
    favourite,
  ),
  rule(
    `${START}(?<a>${THING.en})(?: is| are|'s) my (?:thing|jam|passion|hobby|happy place|therapy|weakness|comfort \\w+|guilty pleasure|obsession)`,
    taste("Loves", "like"),
  ),
  rule(`my (?:main |new )?hobb(?:y is|ies are) ${OBJECT.en}`, taste("Enjoys", "like")),
  rule(`i (?:play|have been playing|have played|started playing) ${PASTIME.en}`, hobby("Plays")),
  rule(
    `i (?:do|practi[sc]e|have been doing|took up|started|picked up|have taken up|have started) ${PASTIME.en}(?! (?:the|a|my|class|lesson|it|dinner|late))`,
    hobby("Does"),
  ),
  rule(`i go ${PASTIME.en}`, hobby("Goes")),
  rule(`i (?<c>collect|keep(?= bees)|grow|brew|restore) (?!up)(?<a>${THING.en})`, (hit) =>
    hobby(`${hit.c}s`)({ ...hit, c: "" }),
  ),
  rule(
    "i (?<a>knit|crochet|paint|bake|surf|skate|garden|sew|hike|climb|swim|draw|sing|meditate)(?=[,.]| (?:every|a lot|in my|in a|on|for fun|most|to relax|when))",
    ({ a }) => claim("likes", `${a}s`, { slot: `hobby:${plain(a)}`, tags: TAGS.hobby }),
  ),
  rule(
    "i (?:am not (?=[^,.]{1,20} any ?more)|am no longer |stopped being )(?:an? )?(?<a>vegan|vegetarian|pescatarian)",
    ({ a }) => diet(`Is no longer ${a.toLowerCase()}`, a, true),
  ),
  rule("i (?:am|have been|went|became) (?:an? )?(?<a>vegan|vegetarian|pescatarian)", ({ a }) =>
    diet(`Is ${a.toLowerCase()}`, a),
  ),
  rule(
    `i do not eat (?<a>meat|pork|beef|fish|dairy|gluten|seafood|red meat|eggs)`,
    taste("Does not eat", "dislike"),
  ),
  rule(`${START}(?<a>${THING.en}) keeps? me sane`, taste("Loves", "like")),
  rule(
    `${START}(?!the |my |an? )(?<a>${THING.en}) (?:is|are) (?:disgusting|gross|vile|revolting)`,
    taste("Hates", "dislike"),
  ),
  rule(
    `i could (?:eat|watch|listen to|live on) (?<a>${THING.en})(?= (?:every|all day|forever|for (?:every|the rest|hours)))`,
    taste("Loves", "like"),
  ),
  rule(
    `(?:i am|${START}more of) (?:more of )?an? (?:big |huge )?(?<a>(?:tea|coffee|dog|cat|beach|wine|beer|morning) person|foodie|bookworm|gamer|runner|swiftie|knitter|cyclist|climber|night owl)`,
    ({ a }) => claim("likes", `Is a ${a}`, { slot: `taste:${plain(a)}`, tags: TAGS.like }),
  ),
  rule(
    `i spend (?:most |all |my |every )+(?:weekends?|evenings?|(?:free|spare) time) (?<a>\\w+ing(?: ${THING.en})?)`,
    (hit) => !/^(?:work|sleep|clean|cry|study)/.test(hit.a) && taste("Enjoys", "like")(hit),
  ),
  rule(
    `i play (?!it|with|dumb|nice|along|the (?:victim|fool))(?<a>${THING.en})(?= (?:every|on \\w+days|most|competitively|twice|religiously))`,
    hobby("Plays"),
  ),
  rule(
    `i (?<c>watch|read|play|listen to) (?:a lot of|lots of|loads of|a ton of|way too much|too much) (?<a>${THING.en})`,
    (hit) =>
      hobby(`${hit.c.replace(/^\w+/, (verb) => (verb.endsWith("h") ? `${verb}es` : `${verb}s`))} a lot of`)({
        ...hit,
        c: "",
      }),
  ),
  rule("i run(?= (?:most|every|marathons|\\w+ times))", (hit) => hobby("Goes")({ ...hit, a: "running" })),
];
