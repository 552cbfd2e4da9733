import type { ProbeTable } from "./table.ts";

/** Whole files, for eslint-plugin-vue. */
export const VUE: ProbeTable = {
  "component-definition-name-casing": '<script>\nexport default { name: "green-tea" };\n</script>',
  "no-arrow-functions-in-watch": "<script>\nexport default { watch: { level: () => 1 } };\n</script>",
  "no-async-in-computed-properties":
    "<script>\nexport default { computed: { async level() { return await measure(); } } };\n</script>",
  "no-computed-properties-in-data":
    "<script>\nexport default { data() { return { cups: this.level }; }, computed: { level() { return 1; } } };\n</script>",
  "no-deprecated-data-object-declaration": "<script>\nexport default { data: { cups: 1 } };\n</script>",
  "no-deprecated-delete-set":
    "<script>\nexport default { mounted() { this.$set(this.cups, 0, 1); } };\n</script>",
  "no-deprecated-destroyed-lifecycle": "<script>\nexport default { destroyed() { pour(); } };\n</script>",
  "no-deprecated-events-api":
    '<script>\nexport default { mounted() { this.$on("boil", pour); } };\n</script>',
  "no-deprecated-model-definition":
    '<script>\nexport default { model: { prop: "level", event: "change" } };\n</script>',
  "no-deprecated-props-default-this":
    "<script>\nexport default { props: { cups: { default() { return this.level; } } } };\n</script>",
  "no-dupe-keys":
    '<script>\nexport default { props: ["level"], data() { return { level: 1 }; } };\n</script>',
  "no-expose-after-await":
    "<script>\nexport default { async setup(props, { expose }) { await boil(); expose({}); } };\n</script>",
  "no-reserved-component-names": '<script>\nexport default { name: "div" };\n</script>',
  "no-reserved-keys": "<script>\nexport default { data() { return { $el: 1 }; } };\n</script>",
  "no-reserved-props": "<script>\nexport default { props: { key: String } };\n</script>",
  "no-shared-component-data": "<script>\nexport default { data: { cups: 1 } };\n</script>",
  "no-side-effects-in-computed-properties":
    "<script>\nexport default { computed: { level() { this.cups = 1; return 1; } } };\n</script>",
  "prop-name-casing": '<script>\nexport default { props: { "tea-kind": String } };\n</script>',
  "require-default-prop": "<script>\nexport default { props: { tea: String } };\n</script>",
  "require-prop-type-constructor": '<script>\nexport default { props: { tea: "String" } };\n</script>',
  "require-prop-types": '<script>\nexport default { props: ["tea"] };\n</script>',
  "require-render-return": "<script>\nexport default { render() { pour(); } };\n</script>",
  "require-slots-as-functions":
    "<script>\nexport default { render() { return [...this.$slots.default]; } };\n</script>",
  "return-in-computed-property": "<script>\nexport default { computed: { level() { pour(); } } };\n</script>",
  "return-in-emits-validator": "<script>\nexport default { emits: { boil() { pour(); } } };\n</script>",
  "valid-next-tick": "<script>\nexport default { mounted() { this.$nextTick(); } };\n</script>",
  "no-export-in-script-setup": "<script setup>\nexport const cups = 1;\n</script>",
  "no-ref-as-operand": '<script setup>\nimport { ref } from "vue";\nlet cups = ref(0);\ncups++;\n</script>',
  "prefer-import-from-vue": '<script setup>\nimport { ref } from "@vue/reactivity";\n</script>',
  "valid-define-emits": "<script setup>\ndefineEmits();\n</script>",
  "valid-define-options": '<script setup>\ndefineOptions({ props: ["tea"] });\n</script>',
  "valid-define-props": "<script setup>\ndefineProps();\n</script>",
  "define-macros-order": '<script setup>\nconst cups = 1;\ndefineProps(["tea"]);\n</script>',
  "no-deprecated-dollar-listeners-api":
    "<script>\nexport default { mounted() { pour(this.$listeners); } };\n</script>",
  "no-deprecated-dollar-scopedslots-api":
    "<script>\nexport default { mounted() { pour(this.$scopedSlots); } };\n</script>",
  "no-deprecated-vue-config-keycodes": "<script>\nVue.config.keyCodes = { enter: 13 };\n</script>",
  "no-import-compiler-macros": '<script setup>\nimport { defineProps } from "vue";\n</script>',
  "no-lifecycle-after-await":
    '<script>\nimport { onMounted } from "vue";\nexport default { async setup() { await boil(); onMounted(pour); } };\n</script>',
  "no-multiple-slot-args":
    "<script>\nexport default { render() { return this.$scopedSlots.default(1, 2); } };\n</script>",
  "no-mutating-props":
    '<script>\nexport default { props: ["level"], mounted() { this.level = 1; } };\n</script>',
  "no-setup-props-reactivity-loss":
    "<script>\nexport default { setup({ level }) { return { level }; } };\n</script>",
  "no-this-in-before-route-enter":
    "<script>\nexport default { beforeRouteEnter() { this.pour(); } };\n</script>",
  "no-watch-after-await":
    '<script>\nimport { watch } from "vue";\nexport default { async setup() { await boil(); watch(level, pour); } };\n</script>',
  "require-valid-default-prop":
    '<script>\nexport default { props: { cups: { type: Number, default: "one" } } };\n</script>',
  "valid-template-root": "<template></template>",
};

/** Whole files, for eslint-plugin-svelte. */
export const SVELTE: ProbeTable = {
  "no-at-debug-tags": "{@debug tea}",
  "no-at-html-tags": "{@html tea}",
  "no-dupe-else-if-blocks": "{#if hot}a{:else if hot}b{/if}",
  "no-useless-mustaches": '<p id={"tea"}></p>',
  "require-each-key": "{#each cups as cup}<p>{cup}</p>{/each}",
};
