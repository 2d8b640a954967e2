import type { ComponentProps, ReactElement } from 'react';

/** A text that may name tiles. A name such as 6-3 stays on one line, where a browser would break it at the hyphen. */
export function Sentence({ children }: { children: string }): ReactElement {
  const parts = children.split(/\b(\d-\d)\b/);
  return (
    // A page translator takes the text nodes away, so a new text needs a new element.
    <span key={children}>
      {parts.map((part, index) =>
        index % 2 === 0 ? (
          part
        ) : (
          <span key={index} className="tile-name">
            {part}
          </span>
        ),
      )}
    </span>
  );
}

export const Paragraph = ({ children, ...rest }: ComponentProps<'p'> & { children: string }): ReactElement => (
  <p {...rest}>
    <Sentence>{children}</Sentence>
  </p>
);

/** The items of a list of plain texts. */
export const itemsOf = (texts: readonly string[]): ReactElement[] => texts.map((text) => <li key={text}>{text}</li>);
