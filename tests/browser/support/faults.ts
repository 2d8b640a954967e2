/**
 * Runs in the page, and so uses nothing from outside itself. It lists every text that is cut off, covered, or broken
 * inside a word or a number. Only a text that holds `ownName`, which a player typed, may end in an ellipsis or break.
 */
export async function textFaults(ownName?: string) {
  await document.fonts.ready;
  // The table fits itself to a new size just before the paint, so what lies there until then is never seen. The newest
  // observer is told last.
  await new Promise((resolve) => {
    const observer = new ResizeObserver(() => resolve(observer.disconnect()));
    observer.observe(document.body);
  });
  const faults = document.documentElement.scrollWidth > innerWidth ? ['the page scrolls sideways'] : [];
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  // With very large text a long word has to break. A number never does.
  const hasLargeText = parseFloat(getComputedStyle(document.documentElement).fontSize) > 16;
  const unbreakable = new RegExp(`\\p{N}+(?:[,.\\u00a0\\u202f]\\p{N}+)*${hasLargeText ? '' : '|\\p{L}+'}`, 'gu');
  const holdersOf = (element: Element | null): Element[] =>
    !element ? [] : element === root ? [root] : [element, ...holdersOf(element.parentElement)];
  const scrolls = (element: Element) => ['auto', 'scroll'].includes(getComputedStyle(element).overflowY);
  /** What stays put while the page scrolls may lie over the rest. */
  const layerOf = (element: Element) =>
    holdersOf(element).find((holder) => ['fixed', 'sticky'].includes(getComputedStyle(holder).position));

  function linesOf(node: Text, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter(({ width }) => width > 0.5);
  }

  function isCut(parent: Element, line: DOMRect) {
    for (const holder of holdersOf(parent)) {
      const { overflowX, overflowY } = getComputedStyle(holder);
      const box = holder.getBoundingClientRect();
      const holdsSides = overflowX !== 'visible' || holder.matches('button, .button, label, td, th, li, [data-seat]');
      const rides = getComputedStyle(parent).position === 'absolute' && overflowX === 'visible';
      if (holdsSides && !rides && (line.left < box.left - 1 || line.right > box.right + 1)) return true;
      if (scrolls(holder)) break;
      // A line's box is taller than its letters.
      const slack = line.height / 4;
      if (overflowY !== 'visible' && (line.top < box.top - slack || line.bottom > box.bottom + slack)) return true;
    }
    return line.left < -1 || line.right > innerWidth + 1;
  }

  /** The middle of a line, where its letters are, as far as it is not scrolled or cut away. */
  function inkOf(parent: Element, line: DOMRect) {
    const clips = holdersOf(parent).filter((holder) => getComputedStyle(holder).overflowX !== 'visible');
    const middle = new DOMRect(line.x + 1, line.y + line.height / 3, line.width - 2, line.height / 3);
    return shared(middle, ...clips.map((holder) => holder.getBoundingClientRect()));
  }

  function shared(...boxes: DOMRect[]) {
    const [left, top] = [Math.max(...boxes.map(({ x }) => x)), Math.max(...boxes.map(({ y }) => y))];
    const width = Math.min(...boxes.map(({ right }) => right)) - left;
    const height = Math.min(...boxes.map(({ bottom }) => bottom)) - top;
    return width > 0 && height > 0 ? new DOMRect(left, top, width, height) : null;
  }

  function coverOf(parent: Element, { left, right, top, height }: DOMRect) {
    const stacks = [left + 1, (left + right) / 2, right - 1].map((x) =>
      document.elementsFromPoint(x, top + height / 2),
    );
    const above = stacks.flatMap((stack) => stack.slice(0, Math.max(0, stack.indexOf(parent))));
    return above.find((element) => {
      const { backgroundColor, opacity } = getComputedStyle(element);
      const isSolid = backgroundColor.startsWith('rgb(') || element.matches('[data-part="tile"], .lucide');
      return isSolid && opacity === '1' && !parent.contains(element) && layerOf(element) === layerOf(parent);
    });
  }

  // What takes no presses can still cover a text.
  const hitsAll = new CSSStyleSheet();
  hitsAll.replaceSync('* { pointer-events: auto !important }');
  document.adoptedStyleSheets = [hitsAll];

  const inks: { node: Text; ink: DOMRect; layer?: Element }[] = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode as Text;
    const [parent, text] = [node.parentElement!, node.data];
    const isShown = parent.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    if (!text.trim() || !isShown || parent.closest('.spoken, svg, noscript')) continue;
    const { whiteSpace, textOverflow } = getComputedStyle(parent);
    const isOwn = ownName !== undefined && text.includes(ownName);
    const lines = linesOf(node);
    if (!(isOwn && textOverflow === 'ellipsis') && lines.some((line) => isCut(parent, line)))
      faults.push(`cut off: ${text}`);

    if (whiteSpace !== 'nowrap' && !isOwn && !parent.closest('code, pre, textarea')) {
      if (/\b\d-\d\b/.test(text)) faults.push(`a tile's name may break: ${text}`);
      for (const { 0: word, index } of lines.length > 1 ? text.matchAll(unbreakable) : [])
        if (new Set(linesOf(node, index, index + word.length).map(({ y }) => y)).size > 1)
          faults.push(`broken inside ${word}: ${text}`);
    }

    const layer = layerOf(parent);
    for (const ink of lines.flatMap((line) => inkOf(parent, line) ?? [])) {
      const other = inks.find((each) => each.node !== node && each.layer === layer && shared(each.ink, ink));
      const cover = other?.node.data ?? coverOf(parent, ink)?.getAttribute('class');
      if (cover !== undefined) faults.push(`${text} overlaps ${cover}`);
      inks.push({ node, ink, layer });
    }
  }
  document.adoptedStyleSheets = [];
  return [...new Set(faults)];
}

/** Runs in the page. It lists every control whose focus ring is cut off, by the screen or by what holds it. */
export function ringFaults() {
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const focused = document.activeElement as HTMLElement;
  const cut = [...root.querySelectorAll<HTMLElement>('a, button, input, summary, [tabindex="0"]')].filter((control) => {
    control.focus({ preventScroll: true, focusVisible: true } as FocusOptions);
    const ringed = control.closest('.choice, .switch') ?? control;
    const { outlineStyle, outlineWidth, outlineOffset } = getComputedStyle(ringed);
    if (document.activeElement !== control || outlineStyle === 'none') return false;
    // A ring is still seen with a pixel of it gone.
    const reach = parseFloat(outlineWidth) + parseFloat(outlineOffset) - 1.5;
    const ring = ringed.getBoundingClientRect();
    for (let holder = ringed.parentElement; holder; holder = holder === root ? null : holder.parentElement) {
      const { overflowY } = getComputedStyle(holder);
      if (overflowY === 'visible' && holder !== root) continue;
      const { left, right, top } = holder.getBoundingClientRect();
      const isScroller = holder === root || ['auto', 'scroll'].includes(overflowY);
      const start = top - holder.scrollTop;
      const end = start + holder.clientTop + (isScroller ? holder.scrollHeight : holder.clientHeight);
      if (Math.min(ring.left - left, right - ring.right, ring.top - start, end - ring.bottom) < reach) return true;
      if (isScroller) break;
    }
    return false;
  });
  focused.focus({ preventScroll: true });
  return cut.map((control) => `a cut focus ring: ${control.ariaLabel ?? control.textContent.slice(0, 40)}`);
}

/** Runs in the page. It lists every seat and every row of a result that is not wholly in view without scrolling. */
export function hiddenRows() {
  const rows = [...document.querySelectorAll('[data-stage] :is([data-part="side"], [data-part="seat"])')];
  const hidden = rows.filter((row) => {
    const { top, bottom } = row.getBoundingClientRect();
    const view = row.closest('.scrolls, [data-stage]')!.getBoundingClientRect();
    return top < view.top - 1 || bottom > view.bottom + 1;
  });
  return hidden.map((row) => `out of view: ${row.textContent}`);
}

/**
 * Runs in the page. Older browsers place a fixed element in the nearest query container, and not on the screen. It
 * lists those for which that would be another box.
 */
export function capturedLayers() {
  const fixed = [...document.querySelectorAll('body *:not(dialog)')].filter(
    (element) => getComputedStyle(element).position === 'fixed',
  );
  const captured = fixed.filter((element) => {
    let holder = element.parentElement;
    while (holder && getComputedStyle(holder).containerType === 'normal') holder = holder.parentElement;
    const box = holder?.getBoundingClientRect();
    return box && [box.x, box.y, box.width, box.height].join() !== [0, 0, innerWidth, innerHeight].join();
  });
  return captured.map((element) => `captured: ${element.getAttribute('class')}`);
}
