import path from 'node:path';

/** The folders of ui/ that screens share. Each may import only those before it. A screen may import them all. */
const SHARED = ['services', 'kit', 'players', 'board', 'diagram', 'saved', 'coach', 'round', 'exercise'];

/** These put the screens together. They may import every folder, and no folder imports them. */
const SHELL = ['shell', 'main.tsx'];

const UI = path.resolve(import.meta.dirname, '../src/ui');

/** "kit" or "screens/home", and ".." for a file outside ui/. */
function roomOf(file) {
  const [first, second] = path.relative(UI, file).split(path.sep);
  return first === 'screens' ? `${first}/${second}` : first;
}

/** An ESLint rule. `no-restricted-imports` would miss `import()`, and would need a list of the screens. */
export const rooms = {
  meta: {
    type: 'problem',
    messages: { barred: 'ui/{{room}} may not import ui/{{target}}. Of ui/ it may import: {{allowed}}.' },
  },
  create(context) {
    const room = roomOf(context.filename);
    if (SHELL.includes(room)) return {};
    const allowed = [room, ...(SHARED.includes(room) ? SHARED.slice(0, SHARED.indexOf(room)) : SHARED)];

    function check({ source }) {
      const address = source?.value ?? source?.quasis?.[0].value.cooked;
      if (!address?.startsWith('.')) return;
      const target = roomOf(path.resolve(path.dirname(context.filename), address));
      if (target === '..' || allowed.includes(target)) return;
      context.report({ node: source, messageId: 'barred', data: { room, target, allowed: allowed.join(', ') } });
    }

    return { 'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration, TSImportType': check };
  },
};
