import { options } from 'preact';

// Effects run with the render that caused them, so a key that is pressed at once finds its listener and the focus.
options.requestAnimationFrame = (work) => queueMicrotask(work);

// A page translator takes text nodes away, and Preact would go on writing to them. So an element's only text is set
// through the element. SVG has no such property for Preact to set, and is not translated.
const { vnode: earlier } = options;
options.vnode = (vnode) => {
  earlier?.(vnode);
  const props: { children?: unknown; textContent?: unknown } = vnode.props;
  const isText = typeof props.children === 'string' || typeof props.children === 'number';
  if (!isText || typeof vnode.type !== 'string' || vnode.type === 'text') return;
  props.textContent = props.children;
  props.children = undefined;
};
