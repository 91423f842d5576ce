import { Fragment, memo, type ReactNode, useMemo } from "react";
import { type Block, readBlocks } from "./blocks.ts";
import type { Span } from "./spans.ts";

// All is drawn in the colour of the text, with no fill, so the contrast holds in either side's bubble.
const STYLES = {
  strong: ["strong", "font-semibold"],
  emphasis: ["em", "opacity-90 [&_em]:opacity-100"],
  delete: ["s", undefined],
  inlineCode: [
    "code",
    "rounded-md border border-current/25 box-decoration-clone px-1 font-mono text-[0.875em]",
  ],
} as const;
const WRAPS = "wrap-anywhere whitespace-pre-wrap";

function drawSpan(span: Span, key: number): ReactNode {
  if (typeof span === "string") return span;
  const children = span.spans.map(drawSpan);
  if (span.type !== "link") {
    const [Tag, className] = STYLES[span.type];
    return (
      <Tag key={key} className={className}>
        {children}
      </Tag>
    );
  }
  return (
    <Fragment key={key}>
      <a
        href={span.href}
        dir="auto"
        target="_blank"
        rel="noopener noreferrer nofollow"
        className="rounded-sm underline underline-offset-2 focus-visible:outline-current"
      >
        {children}
      </a>
      {span.host && (
        <>
          {" "}
          <bdi className="text-[0.875em]">({span.host})</bdi>
        </>
      )}
    </Fragment>
  );
}

function drawBlock(block: Block, key: number, isInner: boolean, trailing?: ReactNode): ReactNode {
  const above = key === 0 ? "" : isInner ? "mt-1" : "mt-2";
  // A list or a quote finds its direction only in children that have none of their own.
  const dir = isInner ? undefined : "auto";
  switch (block.type) {
    case "paragraph":
      return (
        <p key={key} dir={dir} className={`${WRAPS} ${above}`}>
          {block.spans.map(drawSpan)}
          {trailing}
        </p>
      );
    case "code":
      return (
        <pre
          key={key}
          dir={dir}
          className={`rounded-xl border border-current/25 px-3 py-2 text-[0.875em] ${WRAPS} ${above}`}
        >
          {block.language && (
            <span className="mb-1 block font-sans font-semibold text-xs">{block.language}</span>
          )}
          <code>{block.text}</code>
        </pre>
      );
    case "quote":
      return (
        <blockquote key={key} dir={dir} className={`border-current/40 border-s-3 ps-3 ${above}`}>
          {block.blocks.map((each, index) => drawBlock(each, index, true))}
        </blockquote>
      );
    case "list": {
      const [Tag, marker] = block.items[0]?.number
        ? (["ol", "list-decimal ps-7"] as const)
        : (["ul", "list-disc ps-5"] as const);
      return (
        <Tag key={key} dir={dir} className={`space-y-1 ${marker} ${above}`}>
          {block.items.map(({ number, blocks }, item) => (
            <li key={item} value={number}>
              {blocks.map((each, index) => drawBlock(each, index, true))}
            </li>
          ))}
        </Tag>
      );
    }
  }
}

type Props = {
  text: string;
  /** Marks that are still open count as closed. */
  isStreaming?: boolean;
  /** Goes inside the end of the last paragraph, or after a last block of another kind. */
  trailing?: ReactNode;
};

/** A message with its light Markdown, as blocks with no wrapper. */
export const RichText = memo(function RichText({ text, isStreaming, trailing }: Props): ReactNode {
  const blocks = useMemo(() => readBlocks(text, isStreaming), [text, isStreaming]);
  return (
    <>
      {blocks.map((block, index) => drawBlock(block, index, false, index === blocks.length - 1 && trailing))}
      {blocks.at(-1)?.type !== "paragraph" && trailing}
    </>
  );
});
