import path from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

/**
 * A page translator swaps each text node for an element of its own. React then writes to a node that is no longer in
 * the page, so the text freezes, or removes it and crashes. That cannot happen to a text that is its element's only
 * child, which React sets through the element, or to one whose element has a key that changes with it.
 */

const TEXT = ts.TypeFlags.StringLike | ts.TypeFlags.NumberLike;

function looseTexts(program: ts.Program, file: ts.SourceFile) {
  const checker = program.getTypeChecker();
  const found: string[] = [];

  function holdsText(type: ts.Type): boolean {
    // A `ReactNode` is a slot, which callers fill with elements.
    if (type.isUnion())
      return !type.types.some(({ symbol }) => symbol?.name === 'ReactPortal') && type.types.some(holdsText);
    if (checker.isArrayType(type)) return checker.getTypeArguments(type as ts.TypeReference).some(holdsText);
    return (type.flags & TEXT) !== 0;
  }

  function showsText(node: ts.Expression): boolean {
    if (ts.isParenthesizedExpression(node)) return showsText(node.expression);
    if (ts.isConditionalExpression(node)) return showsText(node.whenTrue) || showsText(node.whenFalse);
    if (ts.isBinaryExpression(node) && node.operatorToken.getText() === '&&') return showsText(node.right);
    if (ts.isBinaryExpression(node) && node.operatorToken.getText() === '??')
      return showsText(node.left) || showsText(node.right);
    const item = ts.isCallExpression(node) && node.expression.getText().endsWith('.map') && node.arguments[0];
    if (item && ts.isArrowFunction(item)) {
      const last = ts.isBlock(item.body) ? item.body.statements.findLast(ts.isReturnStatement)?.expression : item.body;
      if (last) return showsText(last);
    }
    return holdsText(checker.getTypeAtLocation(node));
  }

  function visit(node: ts.Node) {
    ts.forEachChild(node, visit);
    if (!ts.isJsxElement(node) && !ts.isJsxFragment(node)) return;
    const children = node.children.filter((child) => !ts.isJsxText(child) || !child.containsOnlyTriviaWhiteSpaces);
    const isAlone = children.length === 1 && ts.isJsxElement(node);
    const hasKey = isAlone && node.openingElement.attributes.properties.some(({ name }) => name?.getText() === 'key');
    for (const child of children) {
      const expression = ts.isJsxExpression(child) ? child.expression : undefined;
      if (!expression || ts.isStringLiteral(expression) || !showsText(expression)) continue;
      if (isAlone && (hasKey || !checker.isArrayType(checker.getTypeAtLocation(expression)))) continue;
      const { line } = file.getLineAndCharacterOfPosition(child.getStart());
      found.push(`${path.relative('.', file.fileName)}:${line + 1} ${child.getText().split('\n')[0]}`);
    }
  }
  visit(file);
  return found;
}

const SAMPLE = 'tests/support/loose-texts.tsx';
const files = ts.sys.readDirectory('src/ui', ['.tsx']);
const { compilerOptions } = ts.readConfigFile('tsconfig.json', ts.sys.readFile).config;
const program = ts.createProgram([...files, SAMPLE], ts.convertCompilerOptionsFromJson(compilerOptions, '.').options);
const looseIn = (name: string) => looseTexts(program, program.getSourceFile(name)!);

test('a text with a sibling is found, and an only child is not', () => {
  expect(looseIn(SAMPLE).map((found) => found.replace(/^\S+ /, ''))).toEqual([
    '{beside}',
    '{isShown && sometimes}',
    '{list}',
  ]);
});

test('every text in the game has an element of its own', () => {
  expect(files.flatMap(looseIn), 'Put each in a <span>, or join the texts into one string').toEqual([]);
});
