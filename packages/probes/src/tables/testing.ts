import type { ProbeTable } from "./table.ts";

/** Further rules of eslint-plugin-jest and Vitest's plugin. */
export const MORE_TEST_RUNNER: ProbeTable = {
  "consistent-test-it":
    'describe("mixed", () => { test("pours", () => { expect(tea).toBe(1); }); });\nit("boils", () => { expect(tea).toBe(1); });',
  "no-alias-methods": 'test("aliases", () => { expect(pour).toBeCalled(); });',
  "no-test-return-statement": 'test("returns", () => { return expect(tea).toBe(1); });',
  "no-unneeded-async-expect-function":
    'test("wraps", async () => { await expect(async () => { await boil(); }).rejects.toThrow("cold"); });',
  "prefer-hooks-in-order":
    'describe("order", () => { afterAll(() => { pour(); }); beforeAll(() => { boil(); }); });',
  "prefer-lowercase-title": 'test("Starts upper", () => { expect(tea).toBe(1); });',
  "prefer-spy-on": 'test("assigns", () => { kettle.boil = vi.fn(); kettle.pour = jest.fn(); });',
  "prefer-to-contain": 'test("includes", () => { expect(cups.includes(1)).toBe(true); });',
  "prefer-to-have-length": 'test("counts", () => { expect(cups.length).toBe(1); });',
};

/** By whole id. */
export const TESTING_PLUGINS: ProbeTable = {
  "jest/no-done-callback": 'test("calls back", (done) => { wait(done); });',
  "jest/no-jasmine-globals": 'test("is old", () => { spyOn(kettle, "boil"); });',
  "jest/no-test-prefixes": 'xit("is prefixed", () => { expect(tea).toBe(1); });',
  "jest/no-export": 'export const helper = 1;\ntest("exports", () => { expect(tea).toBe(1); });',
  "vitest/no-import-node-test": 'import { mock as nodeMock } from "node:test";',
  "vitest/prefer-called-exactly-once-with":
    'test("once", () => {\n  expect(pour).toHaveBeenCalledOnce();\n  expect(pour).toHaveBeenCalledWith(1);\n});',
  "vitest/require-local-test-context-for-concurrent-snapshots":
    'test.concurrent("snaps", () => { expect(tea).toMatchSnapshot(); });',
  "jest-dom/prefer-checked": 'expect(screen.getByRole("checkbox")).toHaveProperty("checked", true);',
  "jest-dom/prefer-empty": 'expect(screen.getByRole("list").innerHTML).toBe("");',
  "jest-dom/prefer-enabled-disabled": 'expect(screen.getByRole("button")).toHaveProperty("disabled", true);',
  "jest-dom/prefer-focus": "expect(document.activeElement).toBe(field);",
  "jest-dom/prefer-in-document": 'expect(screen.queryByText("tea")).toBeNull();',
  "jest-dom/prefer-required": 'expect(screen.getByRole("textbox")).toHaveProperty("required", true);',
  "jest-dom/prefer-to-have-attribute": 'expect(field.getAttribute("name")).toBe("tea");',
  "jest-dom/prefer-to-have-class": 'expect(screen.getByRole("list").className).toBe("tea");',
  "jest-dom/prefer-to-have-style": 'expect(field.style.color).toBe("green");',
  "jest-dom/prefer-to-have-text-content": 'expect(field.textContent).toBe("tea");',
  "jest-dom/prefer-to-have-value": 'expect(screen.getByRole("textbox").value).toBe("tea");',
  "testing-library/await-async-events":
    'import user from "@testing-library/user-event";\ntest("clicks", () => { user.click(field); });',
  "testing-library/await-async-queries": 'test("finds", () => { screen.findByText("tea"); });',
  "testing-library/await-async-utils": 'test("waits", () => { waitFor(() => pour()); });',
  "testing-library/no-await-sync-events": 'test("fires", async () => { await fireEvent.click(field); });',
  "testing-library/no-await-sync-queries": 'test("gets", async () => { await screen.getByText("tea"); });',
  "testing-library/no-container":
    'test("digs", () => { const { container } = render(cup); container.querySelector("p"); });',
  "testing-library/no-debugging-utils": 'test("debugs", () => { screen.debug(); });',
  "testing-library/no-dom-import": 'import { within as domWithin } from "@testing-library/dom";',
  "testing-library/no-global-regexp-flag-in-query": 'test("flags", () => { screen.getByText(/tea/g); });',
  "testing-library/no-manual-cleanup": 'import { cleanup } from "@testing-library/react";',
  "testing-library/no-node-access":
    'import { screen as page } from "@testing-library/react";\npour(page.getByText("tea").parentElement);',
  "testing-library/no-promise-in-fire-event":
    'test("fires", () => { fireEvent.click(screen.findByText("tea")); });',
  "testing-library/no-render-in-lifecycle": "beforeEach(() => { render(cup); });",
  "testing-library/no-unnecessary-act":
    'import { act, fireEvent } from "@testing-library/react";\ntest("acts", () => { act(() => { fireEvent.click(field); }); });',
  "testing-library/no-wait-for-multiple-assertions":
    'test("waits", async () => { await waitFor(() => {\n  expect(tea).toBe(1);\n  expect(tea).toBe(2);\n});\npour();\n});',
  "testing-library/no-wait-for-side-effects":
    'test("waits", async () => { await waitFor(() => { fireEvent.click(field); }); });',
  "testing-library/no-wait-for-snapshot":
    'test("waits", async () => { await waitFor(() => expect(tea).toMatchSnapshot()); });',
  "testing-library/prefer-find-by":
    'test("waits", async () => { await waitFor(() => screen.getByText("tea")); });',
  "testing-library/prefer-presence-queries":
    'test("queries", () => { expect(screen.queryByText("tea")).toBeInTheDocument(); });',
  "testing-library/prefer-query-by-disappearance":
    'test("waits", async () => { await waitForElementToBeRemoved(() => screen.getByText("tea")); });',
  "testing-library/prefer-screen-queries":
    'test("gets", () => { const { getByText } = render(cup); getByText("tea"); });',
  "testing-library/render-result-naming-convention":
    'test("names", () => { const somethingElse = render(cup); });',
};
