import { phrases } from "./phrases.ts";
import type { ReactionCues } from "./reaction.ts";

const GOOD = `(?:good|great|nice|lovely|sweet|kind|beautiful|perfect|brilliant|genius|smart|clever|helpful|useful|amazing
  awesome|wonderful|cool|cute|adorable|excellent|solid|fair|true|interesting|comforting|reassuring|thoughtful|wise|gold)`;
const BAD = `(?:useless|unhelpful|pointless|lame|cringe|cringey|corny|cheesy|boring|dumb|stupid|rude|generic|patroni[sz]ing
  condescending|preachy|insensitive|dismissive|irrelevant|robotic|scripted|canned|fake|hollow|tone deaf|uncalled for|inappropriate)`;
const STOP =
  "(?:stop|quit|enough|no more|spare me|skip|cut|drop|ease up on|lay off|tired of|sick of|less|fewer|save)";
const UNWANTED =
  "(?:dont|didnt|wasnt|not|never|no) (?:need|want|ask|asked|asking|looking|after|here|come here|in the mood|up)";
const SAYING =
  "(?:question|idea|advice|tip|point|call|shout|suggestion|answer|reply|joke|story|thinking|pun)";

export const ENGLISH_REACTIONS: ReactionCues = {
  thanks: phrases(
    "thanks(?! to| god| goodness)|^cheers|appreciate (?:it|that|you|this)|(?:much )?appreciated$",
  ),
  negation: phrases(
    "(?:not|never|dont|doesnt|didnt|isnt|wasnt|wont|wouldnt|hardly|arent|nothing)(?: (?:really|very|even|so|that|a|an|at all|exactly|quite|think|find|being|feel|be|too|the)){0,3}$",
  ),
  reported: phrases(
    "(?:he|she|they|who|(?:my|the|his|her) \\S+) (?:just |always |never |even )?(?:said|says|told|tells|asked|asks|goes|was like|texted|yelled|keeps)|(?:told|tell|telling|asked|said to|thanked) (?:him|her|them|my|the)",
  ),
  thirdParty: phrases(
    "^(?:he|she|they|hes|shes|theyre|his|her|their|everyone|people|my (?!god|bad|goodness|stomach|face|sides|heart|point)\\S+)",
  ),
  goodbye:
    phrases(`bye|goodbye|good ?night|gn|^night|ttyl|gtg|g2g|brb|cya|see (?:you|ya)|(?:talk|speak|chat) (?:to you )?(?:later|soon|tomorrow)
    (?:got|have|need|ive) to (?:go|run|head|sleep)$|(?:off|going|heading) to (?:bed|sleep)|heading (?:out|off)|catch you|logging off`),
  brushOff: phrases(
    "^(?:meh|stop|stop it|whatever|nah|sure whatever|if you say so|cool story|anyways?|moving on|next|pass|bruh|yawn|sigh|smh|uh huh|right)$",
  ),
  answer: phrases(
    "^(?:hm+ \\S+|probably|mostly|because|i (?:think|guess|suppose)|id say|it (?:started|began)|to be honest|honestly|come to think)|^(?:hm+|well)$",
  ),
  pleased: {
    any: phrases(`${GOOD} (?:little )?${SAYING}|(?:^|thats |how |youre (?:being )?)${GOOD}(?: of you| to (?:hear|know))?$|sounds ${GOOD}$
      (?:that|this|you) (?:\\S+ )?(?:helps|helped|help)(?! me (?:with|\\S+ (?:a|my|the)))$|(?:that|this) (?:helps|helped|does help|did help)|^helps|youre helping|(?<=thats |thats not )helpful
      (?:love|loved|like|liked|needed|enjoyed) (?:that|this|it|hearing (?:that|this|about))(?: one| about you)?$|(?:love|like|appreciate) (?:that|how|when|the way|it when) (?:you|youre)
      (?:love|like) (?:your|talking to you|you$)|what i (?:needed|wanted|meant)|needed (?:that|this|to hear)|youre (?:right|the best|a (?:genius|lifesaver|star|gem))
      you (?:get|got|understand) (?:me|it)|you always know|means (?:a lot|so much|the world)|(?:feel|feeling|feels) (?:\\S+ )?(?:better|heard|seen|understood|lighter|calmer|less alone)
      (?:made|make|makes|making) (?:me (?:smile|laugh|feel better|snort|giggle)|my (?:day|night))|cheered me up|^exactly|exactly$|spot on|nailed it|well (?:said|put)
      thanks for (?:\\S+ing|the|that|not)|glad you|(?:nice|kind|sweet) (?:of you|that you)|not (?:a )?bad(?: idea)?$|makes sense$|tell me more|^(?:go on|keep going)$`),
    ask: phrases(`(?:nobody|no one|noone) ~ (?:asks|asked)|(?:never|hadnt|havent) (?:\\S+ )?(?:thought|considered)|let me think|(?:since|that|funny) you (?:should )?(?:ask|mention|asked)
      (?:made|making|makes|got) me think(?:ing)?|ask (?:me )?(?:more|another|away|anything)|keep (?:asking|them coming)|(?:like|love) being asked|hoping youd ask|where do i (?:start|begin)|(?:happy|love) to (?:tell|talk)|right question`),
    listen:
      phrases(`(?:get|getting|got) (?:it|that|this) (?:out|off)|off my chest|(?:needed|good|nice|helps) (?:\\S+ )?to (?:vent|talk|say|be heard|let)|(?:someone|somebody) (?:\\S+ )?(?:gets|listens|understands|listen|hear)
      how (?:i feel|it feels)|^(?:thats it|it really is|it is)$|good listener|being (?:here|heard)|not trying to fix|^(?:yes|yeah) (?:that|this)$|for listening|weight off|you (?:listen|listened|heard)`),
    advise:
      phrases(`(?:ill|going to|ima|imma|might|let me|will|i can|i could|i should) (?:try|do (?:that|it|this)|give (?:it|that|this)|start|use that)|(?:trying|doing) (?:that|it|this)(?: now| tonight| today| tomorrow|$)|^will do
      (?:could|might|should|would|thatll|that) (?:\\S+ )?works?$|it worked|worth a (?:try|shot|go)|(?:hadnt|never|havent) (?:\\S+ )?(?:thought|considered)|why didnt i think|doable|(?:like a|good) plan|(?:writing|wrote) (?:that|it|this) down|^(?:on it|noted|deal)|practical`),
    joke: phrases(`haha|^ha$|^heh|hilarious|(?:thats|youre|so|too) funny|^funny$|(?:good|nice) one|im (?:dead|dying|crying|wheezing|screaming|cackling|howling)$|^(?:dead|dying)$|crack(?:ed|ing|s)? me up|cracking up
      laughing|laughed|snorted|giggling|(?:spat|spit) ~ (?:coffee|tea|drink)|choked|(?:the|a|that) laugh|stealing (?:that|this)|(?:tell|give) me another|another one|you (?:got|kill) me|youre (?:ridiculous|killing me)|i love it`),
    story:
      phrases(`what happened|then what|what did (?:you|she|he|they) (?:do|say)|how did (?:it|that) (?:end|go|turn)|^no way|^(?:wait )?did (?:you|she|he|they)|(?:hear|know) (?:more|the rest)|more (?:stories|about)|what a story|your stories
      i can (?:picture|relate|imagine|see it)|relatable|same (?:thing|here)|happened to me|reminds me|not the only one|your \\S+ (?:sounds|seems|is)|(?:getting to know|learning about|hearing about) you|cant believe you|haha|invested`),
    brief:
      phrases(`short and (?:sweet|simple|clear)|to the point|(?:nice and|keeping it|kept it|like it) (?:short|simple|brief|quick)|no (?:fluff|fuss|lecture|essay|nonsense|speech|waffle)|all i (?:needed|wanted)
      straight answer|concise|^(?:simple|clear|got it|thatll do)$|(?:like|love|prefer) ~ (?:short|shorter|brevity|quick)|(?:short|quick) (?:answers?|repl\\S+)|enough said`),
  },
  displeased: {
    any: phrases(`(?:^|thats |youre (?:being )?|you sound |how |sounds |that (?:felt|feels) )${BAD}(?: as \\S+)?$|(?:bad|terrible|awful|weird|worst|${BAD}) ${SAYING}|youre (?:being )?(?:annoying|weird|the worst|no help)
      ${STOP} ~ (?:asking|questions|questioning|interrogat\\S+|advice|jokes?|joking|stories|lectur\\S+|preaching|telling me|trying to (?:fix|be|solve)|repeating|therap\\S+)
      ${UNWANTED} ~ (?:advice|tips|solutions?|suggestions|a fix|fixing|jokes?|lecture|story|stories|questions|sympathy|pity|therap\\S+|opinion|essay|a plan|validation|your)
      (?:didnt|never) ask(?: you| for (?:that|this|it))?$|(?:who|nobody|no one) asked$|did i ask|not (?:helping|helpful|funny|useful)|unfunny|(?:doesnt|didnt|wont|isnt) help(?:ing)?(?: me| at all| much)?$|no help
      ^(?:thats |its |way )*too (?:long|wordy|much text)|too many (?:questions|words)|tl ?dr|^tl$|wall of text|not reading|you (?:talk|write|ask|say) too|get to the point|(?<!you )keep it (?:short|brief)|(?:be|make it) (?:shorter|brief)
      thanks for nothing|(?:gee|wow|no) thanks|^gee$|thanks i guess|thanks but|thanks im cured|captain obvious|shut up$|leave me alone|^(?:enough|dont|drop it|forget it|never mind|whatever)$|forget i
      not what i (?:\\S+ )?(?:asked|meant|said|needed|need|wanted)|youre not (?:\\S+ )?listening|you (?:\\S+ )?(?:dont|didnt|never) (?:\\S+ )?(?:listen|get|understand|care|read)|are you (?:even )?listening|(?:missed|missing|not) the point
      (?<!i )(?:sound|talk|sounding) like (?:a|an|my)|like talking to a|why (?:do|would|are) you (?:\\S+ )?(?:keep|always|say|telling|asking)|you (?:keep|always) (?:\\S+ing|say|do|make|turn|ask)(?! (?:me )?(?:the (?:right|best)|good|laugh|smile|feel better))|you (?:already )?(?:said|asked|told me) (?:that|this) (?:already|before)|you already
      ^(?:i dont care|who cares|dont care|so what)$|if you say so|(?:made|makes|making) (?:it|me feel) worse$|dont (?:tell me (?:what|how|to)|patroni[sz]e|lecture)|(?:can|could) you not|read the room|none of your|mind your own`),
    ask: phrases(`interrogat\\S+|(?:an|a job) interview$|(?:twenty|20|so many|all the|all these|another|more|with the|with a) questions?|questionnaire|a quiz$|third degree|nosy|prying|grilling|too personal|questions questions
      (?:dont|not) (?:want to|feel like|going to) (?:\\S+ )?(?:talk|answer|get into|go into|explain|discuss|think)(?:ing)?|rather not|not answering|why (?:does (?:it|that) matter|do you (?:\\S+ to know|care|ask))|does it matter|(?:already|just) (?:told you|said|answered)|dont ask|being (?:asked|interviewed|questioned)`),
    listen:
      phrases(`(?:repeat|repeating|repeated|parroting|echoing|mirroring|rephras\\S+) (?:\\S+ )?(?:what|me|my|back|it|everything)|therap(?:y|ist) (?:speak|talk|voice|mode)|platitudes?|empty words|greeting card|hallmark|pity|coddl\\S+|validat\\S+|sympathy|nodding
      (?:say|give me|need|want|wanted) (?:something|some|an|a|actual|real) ?(?:\\S+ )?(?:useful|advice|solutions?|ideas?|opinion|answers?|help|real)|tell me what to do|(?:doesnt|wont) (?:fix|solve|change)|i know (?:its|it is|how i feel)|(?:is that|thats) all$|stop saying|no (?:kidding|shit)|^(?:obviously|duh)$`),
    advise:
      phrases(`already (?:tried|did|do|done|know|thought)|(?:ive |^)tried (?:that|it|all|everything)|(?:wont|doesnt|wouldnt|didnt|not going to|never) works?(?: for|$)|easier said|easy for you|not (?:that|so) (?:simple|easy)|if (?:only )?it (?:was|were) that|(?:no|dont have(?: the)?) (?:time|energy|money) (?:for|to do) (?:any of )?that
      (?:think|like|as if) i (?:havent|hadnt|dont|didnt)|i know (?:what to do|that|all that|how to)|(?:just|only) (?:\\S+ ){0,3}(?:vent|venting|listen|rant)|(?:fix|solve) (?:me|everything|it|my)|to do list|life coach|self help|homework$|unsolicited|unrealistic|not (?:doing|going to do) that|not my (?:mom|mum|mother)|^(?:obviously|duh)$`),
    joke: phrases(`(?:im|i was|this is|thats|its|be) (?:being )?serious|^seriously$|take ~ seriously|not (?:a joke|the time|laughing|amused|joking|in the mood|cool)|(?:a|big) joke to you|everything (?:\\S+ ){0,3}a joke|(?:making|make) (?:fun|light|jokes|a joke)|mocking|laughing at me
      ha ha very|^very funny|so funny i forgot|too soon|(?:bad|wrong) (?:time|timing|moment)|(?:didnt|doesnt) land|fell flat|dont get it|supposed to be (?:funny|a joke)|dont (?:joke|quit your)|comedian|clown|grow up|^(?:yikes|groan|crickets)|trying too hard|thats (?:bad|terrible|awful|mean)$`),
    story:
      phrases(`(?:not|isnt|wasnt|always|all|everything|it|this) about you|about yourself|(?:about|back to) me$|talking about (?:me|my)|what (?:does|has|is) (?:that|this|it) ~ (?:do with|relevant)|nothing to do with|(?:whats|is there) (?:the|your|a) point|cool story|life story|anecdotes?|rambl\\S+|tangent
      dont care|not interested|not the same|another story|(?:made|making) (?:that|it|this) up|never happened|you dont (?:\\S+ )?have a|good for you|how is (?:that|this)|zoned out|one up\\S*|^and$|story time`),
    brief:
      phrases(`(?:is that|thats) (?:all|it)$|(?:real|proper|actual|longer) (?:answer|reply|response)|all (?:you|youve|i) ~ (?:say|got|get)|(?:one|two|three|few) words?|too short|(?:so|bit|youre|thats|being|how|kinda) (?:short|dry|cold|curt|blunt|distant|quiet)|^(?:dry|cold)|say (?:more|something)|elaborate|(?:more|some|any|low|no|zero) (?:effort|detail)|more than (?:that|a|just)
      (?:expected|expecting|hoping for|wanted|give me) (?:\\S+ ){0,2}more|nothing (?:else|more)|are you (?:mad|bored|busy|upset|annoyed|there)|(?:dont|do you) (?:\\S+ )?(?:want to talk|care)|(?:poured|wrote|typed) ~ (?:heart|all|paragraph)|brush(?:ed|ing) (?:me )?off|not much of`),
  },
};
