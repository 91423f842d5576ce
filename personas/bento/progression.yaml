# At the natural pace. docs/personas.md explains each field.
# Only work earns: three or four attempts or questions fill a day, and talk of any other kind gives nothing.
weights:
  practice: 10
  inquiry: 8
deeperBonus: 0
messageCeiling: 10
dailyCeiling: 30
# Answers to problems are alike in form, and a sum has no grammar.
ignores: [routine, formula, paraphrase, salad]
guards:
  insult: { levels: 1, hours: 2 }
gates:
  - { score: 50, activeDays: 2, elapsedDays: 1, behaviours: { practice: 4 } } # level 2
  - { score: 130, activeDays: 5, elapsedDays: 5, behaviours: { practice: 10, inquiry: 2 } }
  - { score: 260, activeDays: 10, elapsedDays: 12, behaviours: { practice: 20, inquiry: 5 } }
  - { score: 420, activeDays: 16, elapsedDays: 21, behaviours: { practice: 32, inquiry: 9 } } # level 5
