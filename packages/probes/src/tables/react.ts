import type { ProbeTable } from "./table.ts";

const component = (members: string): string => `class Menu extends React.Component {\n  ${members}\n}`;
const RENDER = "render() { return <p />; }";

export const REACT: ProbeTable = {
  "checked-requires-onchange-or-readonly": 'show(<input type="checkbox" checked />);',
  "forward-ref-uses-ref": "const Menu = React.forwardRef((props) => <p />);",
  "hook-use-state":
    'import { useState } from "react";\nfunction Level() { const [level, change] = useState(); return <p />; }',
  "jsx-no-bind": "show(<Menu onOpen={() => pour()} />);",
  "jsx-no-constructed-context-values": "function Menu() { return <Tea.Provider value={{ cups: 1 }} />; }",
  "jsx-no-leaked-render": "function Menu({ cups }) { return <p>{cups && <b />}</p>; }",
  "jsx-props-no-spread-multi": "show(<Menu {...tea} {...tea} />);",
  "no-object-type-as-default-prop": "function Menu({ cups = [] }) { return <p />; }",
  "no-redundant-should-component-update":
    "class Menu extends React.PureComponent { shouldComponentUpdate() { return true; } }",
  "no-will-update-set-state":
    "class Menu extends React.Component { componentWillUpdate() { this.setState({}); } }",
  "button-has-type": "show(<button>Pour</button>);",
  "display-name": "export const Nameless = React.memo(() => <p />);",
  "iframe-missing-sandbox": 'show(<iframe title="Menu" src="/menu" />);',
  "jsx-boolean-value": ["show(<input disabled={true} />);", "show(<input disabled />);"],
  "jsx-curly-brace-presence": 'show(<p title={"tea"} />);',
  "jsx-fragments": ["show(<React.Fragment><p /><p /></React.Fragment>);", "show(<><p /><p /></>);"],
  "jsx-key": "show(cups.map((cup) => <li>{cup}</li>));",
  "jsx-no-comment-textnodes": "show(<p>// tea</p>);",
  "jsx-no-duplicate-props": 'show(<p title="tea" title="water" />);',
  "jsx-no-script-url": 'show(<a href="javascript:brew()">Brew</a>);',
  "jsx-no-target-blank": 'show(<a href="https://example.com" target="_blank">Menu</a>);',
  "jsx-no-undef": "show(<NeverDeclaredAnywhere />);",
  "jsx-no-useless-fragment": "show(<div><><p /></></div>);",
  "jsx-pascal-case": "show(<Tea_menu />);",
  "jsx-props-no-spreading": "show(<p {...order} />);",
  "no-array-index-key": "show(cups.map((cup, at) => <li key={at}>{cup}</li>));",
  "no-children-prop": 'show(<p children="tea" />);',
  "no-danger": "show(<p dangerouslySetInnerHTML={{ __html: menu }} />);",
  "no-danger-with-children": "show(<p dangerouslySetInnerHTML={{ __html: menu }}>tea</p>);",
  "no-deprecated": component(`componentWillMount() { boil(); }\n  ${RENDER}`),
  "no-direct-mutation-state": component(`refill() { this.state.cups = 1; }\n  ${RENDER}`),
  "no-find-dom-node": component(`refill() { return ReactDOM.findDOMNode(this); }\n  ${RENDER}`),
  "no-is-mounted": component(`refill() { return this.isMounted(); }\n  ${RENDER}`),
  "no-render-return-value": "const menu = ReactDOM.render(<p />, root);",
  "no-string-refs": component('render() { return <p ref="menu" />; }'),
  "no-unescaped-entities": 'show(<p>It\'s "tea"</p>);',
  "no-unknown-property": 'show(<p class="tea" />);',
  "no-unsafe": component(`UNSAFE_componentWillMount() { boil(); }\n  ${RENDER}`),
  "no-unstable-nested-components":
    "export function WithNested() {\n  function Row() { return <li />; }\n  return <Row />;\n}",
  "prop-types": "export function WithUntypedProp(props) { return <p>{props.tea}</p>; }",
  "react-in-jsx-scope": "show(<p />);",
  "require-render-return": component("render() { <p />; }"),
  "self-closing-comp": "show(<Menu></Menu>);",
  "style-prop-object": 'show(<p style="color: green" />);',
  "void-dom-elements-no-children": "show(<br>tea</br>);",
};

/** Exported, since the rules built on React Compiler look at top-level components only. */
const exported = (name: string, ...lines: string[]): string =>
  `export function ${name}(props) {\n${lines.map((line) => `  ${line}\n`).join("")}}`;

export const REACT_HOOKS: ProbeTable = {
  "error-boundaries": exported("WithTry", "try { return <Menu tea={props.tea} />; } catch { return null; }"),
  "exhaustive-deps": `import { useEffect } from "react";\n${exported("WithStaleEffect", "useEffect(() => { pour(props.tea); }, []);", "return <p />;")}`,
  globals: `let renders = 0;\n${exported("WithGlobalWrite", "renders = props.cups;", "return <p />;")}`,
  immutability: exported("WithPropWrite", "props.order.cups = 1;", "return <p />;"),
  "incompatible-library": `import { useReactTable } from "@tanstack/react-table";\n${exported(
    "WithTable",
    "const table = useReactTable(props.options);",
    "return <Menu table={table} />;",
  )}`,
  "preserve-manual-memoization": exported(
    "WithLostMemo",
    "const order = useMemo(() => [props.order.tea], [props?.order?.tea]);",
    "return <Menu order={order} />;",
  ),
  purity: exported("WithRandom", "const cups = Math.random();", "return <p>{cups}</p>;"),
  refs: exported("WithRefRead", "const cups = useRef(props.cups);", "return <p>{cups.current}</p>;"),
  "rules-of-hooks": exported("WithHookInBranch", "if (props.hot) { useState(0); }", "return <p />;"),
  "set-state-in-effect": exported(
    "WithEffectWrite",
    "const [cups, setCups] = useState(0);",
    "useEffect(() => { setCups(props.cups); }, [props.cups]);",
    "return <p>{cups}</p>;",
  ),
  "set-state-in-render": exported(
    "WithRenderWrite",
    "const [cups, setCups] = useState(0);",
    "setCups(props.cups);",
    "return <p>{cups}</p>;",
  ),
  "static-components": exported("WithFreshRow", "const Row = () => <li>{props.tea}</li>;", "return <Row />;"),
  "unsupported-syntax": exported("WithEval", "eval(props.recipe);", "return <p />;"),
  "use-memo": exported(
    "WithAsyncMemo",
    "const tea = useMemo(async () => props.tea, [props.tea]);",
    "return <p>{tea}</p>;",
  ),
};

export const NEXT: ProbeTable = {
  "google-font-display":
    'show(<link rel="stylesheet" href="https://fonts.googleapis.com/css2?family=Tea" />);',
  "google-font-preconnect": 'show(<link href="https://fonts.gstatic.com" />);',
  "inline-script-id": 'import Script from "next/script";\nshow(<Script>{"boil()"}</Script>);',
  "next-script-for-ga": 'show(<script async src="https://www.google-analytics.com/analytics.js" />);',
  "no-assign-module-variable": "function brew() { let module = 1; return module; }",
  "no-async-client-component": '"use client";\nexport default async function Menu() { return <p />; }',
  "no-css-tags": 'show(<link rel="stylesheet" href="/menu.css" />);',
  "no-document-import-in-page": 'import PageDocument from "next/document";',
  "no-duplicate-head":
    'import Document, { Head } from "next/document";\nexport default class Menu extends Document { render() { return <html><Head /><Head /></html>; } }',
  "no-head-import-in-document": 'import PageHead from "next/head";',
  "no-page-custom-font":
    'export default function Menu() { return <link rel="stylesheet" href="https://fonts.googleapis.com/css2?family=Tea" />; }',
  "no-styled-jsx-in-document": 'show(<style jsx>{"p { color: green }"}</style>);',
  "no-typos": "export const getStaticProp = () => 1;",
  "no-head-element": "show(<head><title>Menu</title></head>);",
  "no-img-element": 'show(<img src="/tea.png" alt="Tea" />);',
  "no-script-component-in-head":
    'import Head from "next/head";\nimport Script from "next/script";\nshow(<Head><Script src="/menu.js" /></Head>);',
  "no-title-in-document-head":
    'import { Head } from "next/document";\nshow(<Head><title>Menu</title></Head>);',
  "no-sync-scripts": 'show(<script src="/menu.js" />);',
  "no-unwanted-polyfillio": 'show(<script src="https://polyfill.io/v3/polyfill.min.js?features=Promise" />);',
};
