import { Problem } from "@/lib/config/problem.ts";
import { problemResponse } from "../../http.ts";

function notFound(): Response {
  return problemResponse(
    new Problem("not_found", { detail: "/api/v1/openapi.json lists the routes." }),
    "en",
  );
}

export { notFound as DELETE, notFound as GET, notFound as PATCH, notFound as POST, notFound as PUT };
