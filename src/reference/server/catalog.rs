//! The tools, prompts, resources and templates on offer. `docs/fixtures.md` describes them.

use std::{
    collections::HashMap,
    sync::{Arc, LazyLock, OnceLock},
};

use jsonschema::Validator;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::{Settings, completion::Completer, script::Step};
use crate::spec::{Era, Revision, Revisions};

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum List {
    Tools,
    Prompts,
    Resources,
    Templates,
}

impl List {
    const ALL: [Self; 4] = [Self::Tools, Self::Prompts, Self::Resources, Self::Templates];

    pub(super) fn of_method(method: &str) -> Option<Self> {
        let methods = ["tools/list", "prompts/list", "resources/list", "resources/templates/list"];
        methods.iter().position(|known| *known == method).map(|index| Self::ALL[index])
    }

    pub(super) fn capability(self) -> &'static str {
        ["tools", "prompts", "resources", "resources"][self as usize]
    }

    /// The member of a result that holds the items.
    pub(super) fn member(self) -> &'static str {
        ["tools", "prompts", "resources", "resourceTemplates"][self as usize]
    }

    /// An item that does nothing of interest, called `test_<label>` or `test://<label>`.
    pub(super) fn plain_item(self, label: &str) -> Arc<Fixture> {
        let mut definition = Map::new();
        definition.insert("name".into(), format!("test_{label}").into());
        definition.insert("description".into(), "Takes up a place in the list".into());
        match self {
            Self::Resources => definition.insert("uri".into(), format!("test://{label}").into()),
            Self::Templates => {
                definition.insert("uriTemplate".into(), format!("test://{label}/{{id}}").into())
            }
            Self::Tools | Self::Prompts => None,
        };
        Arc::new(Fixture { definition, ..Fixture::default() })
    }
}

/// A listed item, and what it does when it is called, got or read.
#[derive(Default, Deserialize)]
pub struct Fixture {
    #[serde(default)]
    pub(super) revisions: Revisions,
    #[serde(default)]
    pub(super) steps: Vec<Step>,
    /// A template of `state::Policy`. Without one, a single round of input carries no `requestState`.
    pub(super) state: Option<Value>,
    /// Under the tasks extension, its first step is a round trip that precedes the task.
    #[serde(default)]
    pub(super) asks_first: bool,
    /// A template of the whole result.
    pub(super) result: Option<Value>,
    /// A template of a result's only text.
    pub(super) text: Option<Value>,
    #[serde(default)]
    pub(super) completions: HashMap<String, Completer>,
    /// What a token needs in order to use it.
    #[serde(default)]
    scopes: Vec<String>,
    /// The only user for whom it exists.
    pub(super) owner: Option<String>,
    #[serde(flatten)]
    pub(super) definition: Map<String, Value>,
    #[serde(skip)]
    validator: OnceLock<Result<Validator, String>>,
}

impl Fixture {
    /// A member of the definition, or null.
    pub fn get(&self, member: &str) -> &Value {
        self.definition.get(member).unwrap_or(&Value::Null)
    }

    /// What requests call it: its URI or template, or else its name.
    pub(super) fn key(&self) -> &str {
        ["uri", "uriTemplate", "name"].iter().find_map(|member| self.get(member).as_str()).unwrap_or_default()
    }

    /// Says what is wrong with a tool's arguments. A schema that does not compile accepts nothing.
    pub(super) fn check(&self, arguments: &Value) -> Result<(), String> {
        let Some(schema) = self.definition.get("inputSchema") else { return Ok(()) };
        let compile =
            || jsonschema::validator_for(schema).map_err(|_| "The input schema cannot be resolved".into());
        let validator = self.validator.get_or_init(compile).as_ref().map_err(String::clone)?;
        validator.validate(arguments).map_err(|error| format!("Invalid arguments: {}", error.masked()))
    }

    /// The definition as a client of this revision sees it.
    pub(super) fn listed(&self, list: List, revision: Revision) -> Value {
        let introduced = |member: &str| match member {
            "annotations" if list == List::Tools => "2025-03-26",
            "title" | "outputSchema" => "2025-06-18",
            "icons" => "2025-11-25",
            _ => "",
        };
        let mut definition = self.definition.clone();
        definition.retain(|member, _| revision.since(introduced(member)));
        if revision.era() == Era::Modern {
            definition.shift_remove("execution");
        }
        if list == List::Tools {
            definition.entry("inputSchema").or_insert_with(|| json!({"type": "object"}));
        }
        definition.into()
    }
}

fn parse(files: &[&str]) -> Vec<Arc<Fixture>> {
    let items =
        |file| serde_saphyr::from_str::<Vec<_>>(file).unwrap_or_else(|error| panic!("a fixture: {error}"));
    files.iter().copied().flat_map(items).collect()
}

static BUILT_IN: LazyLock<[Vec<Arc<Fixture>>; 4]> = LazyLock::new(|| {
    [
        parse(&[
            include_str!("fixtures/content-tools.yaml"),
            include_str!("fixtures/activity-tools.yaml"),
            include_str!("fixtures/input-tools.yaml"),
            include_str!("fixtures/round-trip-tools.yaml"),
            include_str!("fixtures/schema-tools.yaml"),
        ]),
        parse(&[include_str!("fixtures/prompts.yaml")]),
        parse(&[include_str!("fixtures/resources.yaml")]),
        parse(&[include_str!("fixtures/templates.yaml")]),
    ]
});

static TASK_TOOLS: LazyLock<Vec<Arc<Fixture>>> =
    LazyLock::new(|| parse(&[include_str!("fixtures/task-tools.yaml")]));

pub struct Catalog([Shelf; 4]);

pub(super) struct Shelf {
    pub fixtures: Vec<Arc<Fixture>>,
    pub filler: Vec<Arc<Fixture>>,
}

impl Catalog {
    pub(super) fn new(settings: &Settings) -> Self {
        Self(List::ALL.map(|list| {
            let own =
                [&settings.tools, &settings.prompts, &settings.resources, &settings.templates][list as usize];
            let built_in = if settings.fixtures { &BUILT_IN[list as usize][..] } else { &[] };
            let with_tasks = settings.fixtures && settings.tasks && list == List::Tools;
            let task_tools = if with_tasks { &TASK_TOOLS[..] } else { &[] };
            let kept = built_in
                .iter()
                .chain(task_tools)
                .filter(|item| !settings.without.iter().any(|key| key == item.key()));
            let filler = settings.filler_tools.filter(|_| list == List::Tools).unwrap_or(settings.filler);
            Shelf {
                fixtures: kept.chain(own).cloned().collect(),
                filler: (1..=filler).map(|number| list.plain_item(&format!("filler_{number}"))).collect(),
            }
        }))
    }

    /// Those of the item that a request names.
    pub fn scopes_for<'a>(&'a self, request: &'a Value) -> impl Iterator<Item = &'a str> {
        let params = &request["params"];
        let all = self.0.iter().flat_map(|shelf| &shelf.fixtures);
        let named = all.filter(|item| params["name"] == item.key() || params["uri"] == item.key());
        named.flat_map(|item| &item.scopes).map(String::as_str)
    }

    pub(super) fn shelf(&self, list: List) -> &Shelf {
        &self.0[list as usize]
    }

    pub fn items(&self, list: List, revision: Revision) -> impl Iterator<Item = &Arc<Fixture>> {
        let shelf = self.shelf(list);
        shelf.fixtures.iter().filter(move |item| item.revisions.contains(revision)).chain(&shelf.filler)
    }
}
