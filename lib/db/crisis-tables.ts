export type CrisisTables = {
  referrals: { year: number; count: number };
};
