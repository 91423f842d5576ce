/** Every failure that a person can meet, with its HTTP status. The wordings are in `lib/i18n`. */
export const PROBLEM_STATUS = {
  invalid_input: 400,
  lock_code_mistyped: 400,
  not_a_chat_file: 400,
  not_an_export: 400,
  not_a_card: 400,
  sign_in_required: 401,
  adult_required: 403,
  age_locked: 403,
  age_check_required: 403,
  age_check_failed: 403,
  consent_withdrawn: 403,
  daily_cap_reached: 403,
  admin_required: 403,
  author_required: 403,
  staff_required: 403,
  second_factor_required: 403,
  other_admin_required: 403,
  host_required: 403,
  not_yours: 403,
  cross_origin: 403,
  not_found: 404,
  account_gone: 404,
  guest_has_no_role: 409,
  guest_stays_signed_in: 409,
  last_admin: 409,
  own_account: 409,
  id_reused: 409,
  conversation_exists: 409,
  memory_off: 409,
  not_latest_reply: 409,
  persona_changed: 409,
  persona_limit: 409,
  greeting_fixed: 409,
  room_full: 409,
  too_many_rooms: 409,
  too_many_links: 409,
  link_invalid: 410,
  request_ended: 410,
  message_too_long: 413,
  body_too_large: 413,
  import_too_large: 413,
  export_too_large: 413,
  card_too_large: 413,
  prompt_too_long: 413,
  persona_is_minor: 422,
  rate_limited: 429,
  export_busy: 429,
  internal: 500,
  database_unavailable: 503,
  storage_failed: 503,
  key_file_unusable: 500,
  model_key_refused: 502,
  model_no_credit: 502,
  model_not_found: 502,
  model_list_missing: 502,
  model_rejected: 502,
  model_window_exceeded: 502,
  model_failed: 502,
  model_interrupted: 502,
  model_empty: 502,
  age_check_unavailable: 503,
  model_unreachable: 503,
  model_rate_limited: 503,
  model_loading: 503,
  model_missing: 503,
  model_timeout: 504,
} as const;

export type ProblemCode = keyof typeof PROBLEM_STATUS;

/** An expected failure. `detail` is shown to the caller, so it never quotes a conversation. */
export class Problem extends Error {
  override name = "Problem";
  readonly code: ProblemCode;
  readonly detail: string | undefined;

  constructor(code: ProblemCode, options: { detail?: string; cause?: unknown } = {}) {
    super(code, { cause: options.cause });
    this.code = code;
    this.detail = options.detail;
  }
}

/** By name, because the server and Next's bundles each hold their own copy of the class. */
export function isProblem(error: unknown): error is Problem {
  return error instanceof Error && error.name === "Problem";
}
