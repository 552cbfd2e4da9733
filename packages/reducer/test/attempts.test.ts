import { expect, it } from "vitest";
import { rangeOf, trace } from "./support.ts";

// An attempt costs a run of two tools, so which texts are tried, and in what order, is part of the behaviour.

it("drops statements all at once, then by halves, from the end", async () => {
  expect(await trace("a.js", "a;b;c;d;e;f;g;h;", /c/)).toMatchInlineSnapshot(`
    [
      "- ",
      "+ a;b;c;d;",
      "- a;b;",
      "+ a;b;c;",
      "+ c;",
      "+ c",
    ]
  `);
});

it("halves by weight, not by count", async () => {
  expect(await trace("a.js", "a(1,2,3,4,5);b;c;d;e;", /b/)).toMatchInlineSnapshot(`
    [
      "- ",
      "- a(1,2,3,4,5);",
      "+ a(1,2,3,4,5);b;c;",
      "+ a(1,2,3,4,5);b;",
      "+ b;",
      "+ b",
    ]
  `);
  expect(await trace("a.js", "b;c;d;e;a(1,2,3,4,5);", /b/)).toMatchInlineSnapshot(`
    [
      "- ",
      "+ b;c;d;e;",
      "+ b;c;",
      "+ b;",
      "+ b",
    ]
  `);
});

it("leaves no trailing comma in a list that had none", async () => {
  expect(await trace("a.js", "[a,b,c/**/,d]", /\[.*b/)).toMatchInlineSnapshot(`
    [
      "- ",
      "- a,b,c/**/,d",
      "- 0",
      "- []",
      "+ [a,b,c]",
      "+ [a,b]",
      "- [a]",
      "+ [b]",
      "- b",
    ]
  `);
  expect(await trace("a.js", "[a,b,c,]", /\[a.*,\]/)).toMatchInlineSnapshot(`
    [
      "- ",
      "- a,b,c",
      "- 0",
      "- []",
      "+ [a,b,]",
      "+ [a,]",
      "- a",
      "- [,]",
      "- [a]",
    ]
  `);
});

it("tries the kept code alone first, and widens fast", async () => {
  const text = "z;if(p){q;w(x(y(k+1)))}";
  expect(await trace("a.js", text, /if.*k/, [rangeOf(text, "k")])).toMatchInlineSnapshot(`
    [
      "- k+1",
      "- y(k+1)",
      "- w(x(y(k+1)))",
      "+ if(p){q;w(x(y(k+1)))}",
      "- {q;w(x(y(k+1)))}",
      "+ if(p){w(x(y(k+1)))}",
      "+ if(p)w(x(y(k+1)))",
      "+ if(p)x(y(k+1))",
      "+ if(p)y(k+1)",
      "+ if(p)k+1",
      "+ if(p)k",
      "- k",
    ]
  `);
  expect(await trace("a.js", text, /k.1/, [rangeOf(text, "k+1")])).toMatchInlineSnapshot(`
    [
      "+ k+1",
      "- k",
      "- 1",
      "- +1",
    ]
  `);
});

it("widens to what holds every kept range", async () => {
  const text = "z;f(g(a),h(b));y";
  expect(await trace("a.js", text, /f\(.*,/, [rangeOf(text, "a"), rangeOf(text, "b")]))
    .toMatchInlineSnapshot(`
    [
      "+ f(g(a),h(b))",
      "- g(a),h(b)",
      "+ f(a,h(b))",
      "+ f(a,b)",
      "- (a,b)",
      "- a,b",
    ]
  `);
});

it("puts a child, or a child's child, in its parent's place", async () => {
  expect(await trace("a.js", "try{a;b}catch{c}", /a.*b/)).toMatchInlineSnapshot(`
    [
      "- ",
      "- {c}",
      "+ {a;b}",
      "- {}",
      "- {a;}",
      "- {b}",
      "+ a;b",
      "- a",
      "- ;b",
      "- a;",
      "- b",
    ]
  `);
  expect(await trace("a.js", "x={k:[v,w]}", /=.*v,w/)).toMatchInlineSnapshot(`
    [
      "- ",
      "- {k:[v,w]}",
      "- x",
      "- 0",
      "- x=0",
      "- x={}",
      "+ x=[v,w]",
      "- x=[]",
      "- x=[v]",
      "- x=[w]",
      "+ x=v,w",
      "- w",
      "- 0,w",
      "- x,w",
      "- x=v",
      "- x=w",
      "- v,w",
    ]
  `);
  expect(await trace("a.js", "switch(s){case 1:f(/**/g)}", /f\(\/\*\*\/g/)).toMatchInlineSnapshot(`
    [
      "- ",
      "- switch(s){}",
      "+ f(/**/g)",
      "- /**/g",
      "- f",
      "- g",
      "- 0",
      "- f()",
      "- f(/**/)",
      "- f(g)",
      "- (/**/g)",
    ]
  `);
});

it("replaces a value by 0, or else by a name", async () => {
  expect(await trace("a.js", "[p,q]=r(s)", /=/)).toMatchInlineSnapshot(`
    [
      "- ",
      "- [p,q]",
      "- r(s)",
      "- 0",
      "+ a=r(s)",
      "+ a=0",
      "- a",
    ]
  `);
  expect(await trace("a.js", "x='s'", /x=./)).toMatchInlineSnapshot(`
    [
      "- ",
      "- 's'",
      "- x",
      "- 0",
      "+ x=''",
      "- ''",
      "+ x=0",
    ]
  `);
});

it("empties literals, then drops their words", async () => {
  expect(await trace("a.js", "'a b c'+'d'+''", /'.*b.*'\+'.*'\+'/)).toMatchInlineSnapshot(`
    [
      "- ",
      "- 'a b c'+'d'",
      "- ''",
      "- 0",
      "- 0+''",
      "- 'a b c'+''",
      "- 'd'+''",
      "- ''+''+''",
      "+ 'a b c'+''+''",
      "+ 'a b '+''+''",
      "- 'a '+''+''",
      "+ 'b '+''+''",
      "+ 'b'+''+''",
      "- +''",
      "- 'b'",
      "- +''+''",
      "- 'b'+''",
      "- ''+''",
      "- 0+''+''",
      "- 'b'+''+0",
      "- 'b'+0+''",
    ]
  `);
  const text = "'a b c'";
  expect(await trace("a.js", text, /'/, [rangeOf(text, "b")])).toMatchInlineSnapshot(`
    [
      "+ 'b '",
      "+ 'b'",
    ]
  `);
});

it("gives each word a letter of its own", async () => {
  expect(await trace("a.js", "a.ab.a1c.ba[345]", /^\w+\.\w+\.\w+\.\w+\[\d+\]/)).toMatchInlineSnapshot(`
    [
      "- ",
      "- a.ab.a1c.ba",
      "- 345",
      "- 0",
      "- 0[345]",
      "- a.ab.a1c[345]",
      "- ba[345]",
      "- a.ba[345]",
      "- a.ab.ba[345]",
      "- a1c.ba[345]",
      "- a.a1c.ba[345]",
      "- ab.a1c.ba[345]",
      "+ a.b.c.b[3]",
      "- 0[3]",
      "- a.b.c[3]",
      "- a.b",
      "- a.b.c",
      "- a[3]",
      "- a.b[3]",
      "- a.c.b[3]",
      "- a.b.b[3]",
      "- [3]",
      "- a.b.c.b",
      "- 3",
      "- b[3]",
      "- c.b[3]",
      "- b.c.b[3]",
    ]
  `);
});

it("halves a word that must stay long", async () => {
  expect(await trace("a.js", "abcdefghij", /abcd/)).toMatchInlineSnapshot(`
    [
      "- ",
      "- a",
      "+ abcdefghi",
      "+ abcde",
      "- abc",
      "+ abcd",
    ]
  `);
  expect(await trace("a.js", "a.abcd", /^a\.a/)).toMatchInlineSnapshot(`
    [
      "- ",
      "- abcd",
      "- a",
      "- 0",
      "- a.b",
      "+ a.abc",
      "+ a.a",
    ]
  `);
  expect(await trace("a.js", "const a=1", /const a=1/)).toMatchInlineSnapshot(`
    [
      "- ",
      "- a=1",
      "- let a=1",
      "- 1",
      "-  a=1",
    ]
  `);
});

it("closes a gap", async () => {
  expect(await trace("a.js", "new  A ( //\n  b /**/ ) ", /new\s+A\s*\(\s*\/\/\s+b\s*\/\*\*\/\s*\)/))
    .toMatchInlineSnapshot(`
    [
      "- ",
      "- //⏎  b /**/ ",
      "- A ",
      "- b ",
      "- 0 ",
      "- new  A ( ) ",
      "- new  A ( //⏎  b ) ",
      "- new  A ( //⏎  /**/ ) ",
      "- new  A ( b /**/ ) ",
      "+ new A(//⏎b/**/)",
      "- new A(//⏎)",
      "- new A(/**/)",
      "- (//⏎b/**/)",
      "-  A(//⏎b/**/)",
      "- new (//⏎b/**/)",
      "- //⏎b/**/",
      "- A",
      "- b",
      "- 0",
      "- new A(//⏎b)",
      "- new A(//⏎/**/)",
      "- new A(b/**/)",
      "- new A(⏎b/**/)",
    ]
  `);
});

it("narrows or unindents a gap that cannot close", async () => {
  expect(await trace("a.txt", "a  \n  \n  b", /a\s*\n\s*\n\s*b/)).toMatchInlineSnapshot(`
    [
      "- ",
      "- a  ⏎",
      "- a  ⏎  ⏎",
      "- a  ⏎  b",
      "-   ⏎  b",
      "-   ⏎  ⏎  ",
      "- a⏎b",
      "+ a⏎⏎b",
      "- a⏎⏎",
      "- b",
      "- ⏎b",
      "- ⏎⏎b",
    ]
  `);
  expect(await trace("a.js", "a+  \n b//\n", /a\+\s*\n\s*b\/\//)).toMatchInlineSnapshot(`
    [
      "- ",
      "- a+  ⏎ b",
      "- //⏎",
      "- a//⏎",
      "- b//⏎",
      "- 0//⏎",
      "- a+b//",
      "+ a+  ⏎ b//",
      "+ a+⏎b//",
      "- a",
      "- +⏎b//",
      "- a⏎b//",
      "- a+⏎b",
      "- //",
      "- a//",
      "- b//",
      "- 0//",
      "- ⏎b//",
    ]
  `);
});

it("sweeps up runs of tokens that no node covers", async () => {
  expect(await trace("a.js", "async x=>x+=1", /x=>x\+?=1/)).toMatchInlineSnapshot(`
    [
      "- ",
      "- x+=1",
      "- x",
      "- 0",
      "- async =>x+=1",
      "- async x=>0",
      "- async x=>x",
      "- async x=>1",
      "- async =1",
      "- async +=1",
      "+  x=>x+=1",
      "-  x=x+=1",
      "+  x=>x=1",
      "+ x=>x=1",
      "- x=1",
      "- x=>x",
      "- 1",
      "- x==1",
      "- x=>0",
      "- x=>1",
      "- x=x=1",
    ]
  `);
  expect(await trace("a.js", "'a+b+c'", /'a.*c'/)).toMatchInlineSnapshot(`
    [
      "- ",
      "- ''",
      "- 0",
      "- 'b+c'",
      "+ 'a+c'",
      "- 'a'",
      "- '+c'",
      "- 'a+'",
      "- 'c'",
    ]
  `);
});

it("cuts other text by lines, then by tokens", async () => {
  expect(await trace("a.css", "a{\n b:c\n d:e\n}\nf\n", /\{\s*b:c[^]*\}/)).toMatchInlineSnapshot(`
    [
      "- ",
      "+ a{⏎ b:c⏎ d:e⏎}⏎",
      "- a{⏎}⏎",
      "+ a{⏎ b:c⏎}⏎",
      "-  b:c⏎",
      "- ⏎",
      "- a⏎",
      "+ {⏎ b:c⏎}⏎",
      "- {⏎ ⏎}⏎",
      "- {⏎ b:⏎}⏎",
      "- {⏎ :c⏎}⏎",
      "- b:c⏎",
      "+ {b:c}",
      "- {b:}",
      "- {:c}",
      "- b:c",
      "- b",
      "- :",
      "- c",
      "- :c}",
      "- {c}",
      "- {b}",
      "- {b:",
      "- b:c}",
      "- {b:c",
    ]
  `);
});

it("puts a JSON value in the place of the whole", async () => {
  expect(await trace("a.json", '{"a":[1,[2,3]]}', /2,3/)).toMatchInlineSnapshot(`
    [
      "- 0",
      "+ [1,[2,3]]",
      "- []",
      "- [1]",
      "+ [[2,3]]",
      "+ [2,3]",
      "- [2]",
      "- [3]",
      "- 2",
      "- 3",
    ]
  `);
});
