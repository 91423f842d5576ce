# At the natural pace. docs/personas.md explains each field.
# One exercise fills a day, whether or not it helped. Feeling, confiding and staying longer add nothing.
weights:
  practice: 10
deeperBonus: 0
messageCeiling: 10
dailyCeiling: 10
# A habit is reported in the same words each day. People in distress repeat themselves, and must not be slowed for it.
ignores: [routine, repeat, paraphrase, formula, pasted, salad, timing, wall]
# She is never guarded: someone who lashes out may be the one who needs her calm.
guards: {}
gates:
  - { score: 30, activeDays: 3, elapsedDays: 2, behaviours: { practice: 3 } } # level 2
  - { score: 80, activeDays: 8, elapsedDays: 10, behaviours: { practice: 8 } }
  - { score: 150, activeDays: 15, elapsedDays: 24, behaviours: { practice: 15 } } # level 4
