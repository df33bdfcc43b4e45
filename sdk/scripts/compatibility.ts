// Compares two sets of type declarations. It errs on the side of refusing: a
// declaration may gain optional members, methods or trailing optional
// parameters, and must otherwise stay as it is written.
import ts from "typescript";

interface Promised {
  /** How it is declared, then the same with each trailing optional parameter left off. */
  forms: string[];
  /** Set on a member that every implementer of this interface must supply. */
  requiredBy?: string;
}

function promises(declarations: string): Map<string, Promised> {
  const file = ts.createSourceFile("api.d.ts", declarations, ts.ScriptTarget.Latest, true);
  const found = new Map<string, Promised>();
  const formsOf = (node: ts.Node): string[] => {
    if (!ts.isFunctionLike(node)) return [node.getText()];
    const parameters = node.parameters.map((parameter) => parameter.getText());
    const form = (count: number) => `(${parameters.slice(0, count).join(", ")}): ${node.type?.getText() ?? ""}`;
    const optional = node.parameters.flatMap((parameter, i) => (parameter.questionToken ? [form(i)] : []));
    return [form(parameters.length), ...optional];
  };
  const visit = (node: ts.Node, scope: string): void => {
    const own = ts.isConstructorDeclaration(node)
      ? "constructor"
      : ts.getNameOfDeclaration(node as ts.Declaration)?.getText();
    if (own === undefined) return ts.forEachChild(node, (child) => visit(child, scope));
    const name = scope === "" ? own : `${scope}.${own}`;
    if (ts.isModuleDeclaration(node)) {
      if (node.body) visit(node.body, name);
    } else if (ts.isInterfaceDeclaration(node) || ts.isClassDeclaration(node)) {
      found.set(name, { forms: [node.heritageClauses?.map((clause) => clause.getText()).join(" ") ?? ""] });
      for (const member of node.members) visit(member, name);
    } else {
      const required = ts.isInterfaceDeclaration(node.parent) && !(node as ts.TypeElement).questionToken;
      found.set(name, { forms: formsOf(node), ...(required && { requiredBy: scope }) });
    }
  };
  visit(file, "");
  return found;
}

/** What in `current` could break a program written against `baseline`. */
export function incompatibilities(baseline: string, current: string): string[] {
  const [before, after] = [promises(baseline), promises(current)];
  const found: string[] = [];
  for (const [name, { forms }] of before) {
    const now = after.get(name);
    if (!now) found.push(`${name} is gone`);
    else if (!forms.every((form) => now.forms.includes(form))) found.push(`${name} has changed`);
  }
  for (const [name, { requiredBy }] of after) {
    if (requiredBy !== undefined && before.has(requiredBy) && !before.has(name))
      found.push(`${name} is new and required`);
  }
  return found;
}
