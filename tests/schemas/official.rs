//! The published schemas, cut into one oracle per kind of message.
//!
//! Nothing here consults our own table: which methods exist, and what answers them, is read from theirs.

use std::{
    collections::BTreeSet,
    env, fs,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use jsonschema::Validator;
use mcp_assay::spec::{
    Revision,
    schema::{self, Defect, MethodKind, Sender},
};
use serde_json::{Map, Value, json};

pub static OFFICIAL: LazyLock<Vec<Official>> =
    LazyLock::new(|| Revision::all().map(Official::load).collect());

pub fn directory() -> PathBuf {
    env::var_os("MCP_OFFICIAL_SCHEMAS")
        .expect("MCP_OFFICIAL_SCHEMAS must name a directory: see docs/schemas.md")
        .into()
}

pub fn read_json(path: &Path) -> Value {
    let bytes = fs::read(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    serde_json::from_slice(&bytes).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// One kind of message from one sender, such as a server's result for `tools/list`.
pub struct Case {
    pub label: String,
    pub revision: Revision,
    pub sender: Sender,
    pub schema: Value,
    request: Option<Value>,
    validator: Validator,
}

impl Case {
    pub fn published_accepts(&self, message: &Value) -> bool {
        self.validator.is_valid(message)
    }

    pub fn our_defects(&self, message: &Value) -> Vec<Defect> {
        schema::validate(self.revision, self.sender, message, self.request.as_ref())
    }
}

pub struct Official {
    pub revision: Revision,
    pub definitions: Map<String, Value>,
    pub cases: Vec<Case>,
    pub methods: Vec<(Sender, String, MethodKind)>,
    /// `definitions` or `$defs`, as the file's draft has it.
    container: &'static str,
    draft: Value,
}

/// The definition that a schema refers to.
pub fn referent(schema: &Value) -> Option<&str> {
    schema["$ref"].as_str()?.rsplit('/').next()
}

impl Official {
    fn read(name: &str, revision: Revision) -> Self {
        let file = read_json(&directory().join(format!("schemas/{name}.json")));
        let container = if file.get("$defs").is_some() { "$defs" } else { "definitions" };
        let definitions = file[container].as_object().unwrap().clone();
        let draft = file["$schema"].clone();
        Self { revision, definitions, cases: vec![], methods: vec![], container, draft }
    }

    /// A case for each of these definitions in an extension's file.
    pub fn of_definitions(name: &str, revision: Revision, definitions: &[&str]) -> Self {
        let mut official = Self::read(name, revision);
        for definition in definitions {
            official.add(Sender::Server, definition.to_string(), &[official.reference(&[definition])], None);
        }
        official
    }

    fn load(revision: Revision) -> Self {
        let mut official = Self::read(revision.as_str(), revision);
        for sender in [Sender::Client, Sender::Server] {
            official.add_calls(sender, MethodKind::Request);
            official.add_calls(sender, MethodKind::Notification);
            official.add_errors(sender);
        }
        official
    }

    /// Every member name that any definition mentions.
    pub fn member_names(&self) -> BTreeSet<&str> {
        let mut names = BTreeSet::new();
        let mut pending: Vec<_> = self.definitions.values().collect();
        while let Some(value) = pending.pop() {
            names.extend(value["properties"].as_object().into_iter().flat_map(Map::keys).map(String::as_str));
            pending.extend(value.as_object().into_iter().flat_map(Map::values));
            pending.extend(value.as_array().into_iter().flatten());
        }
        names
    }

    /// A reference to the first of these definitions that the revision has.
    fn reference(&self, names: &[&str]) -> Value {
        let name = names.iter().find(|name| self.definitions.contains_key(**name));
        json!({"$ref": format!("#/{}/{}", self.container, name.unwrap_or_else(|| panic!("none of {names:?}")))})
    }

    fn add(&mut self, sender: Sender, label: String, parts: &[Value], request: Option<Value>) {
        let schema = json!({"allOf": parts});
        let document = json!({"$schema": self.draft, "allOf": parts, self.container: self.definitions});
        let validator = jsonschema::options().should_validate_formats(false).build(&document).unwrap();
        let label = format!("{sender:?} {label}");
        self.cases.push(Case { label, revision: self.revision, sender, schema, request, validator });
    }

    fn add_calls(&mut self, sender: Sender, kind: MethodKind) {
        let union_name = format!("{sender:?}{kind:?}");
        let names: Vec<String> = match self.definitions.get(&union_name).map(|union| &union["anyOf"]) {
            None => vec![],
            Some(Value::Array(members)) => members.iter().filter_map(referent).map(String::from).collect(),
            // A union of one is published as that one.
            Some(_) => vec![union_name],
        };
        for name in names {
            let method =
                self.definitions[&name]["properties"]["method"]["const"].as_str().unwrap().to_owned();
            let parts = [self.reference(&[&name]), self.reference(&[&format!("JSONRPC{kind:?}")])];
            self.add(sender, method.clone(), &parts, None);
            if kind == MethodKind::Request {
                self.add_results(sender.peer(), &name, &method);
            }
            self.methods.push((sender, method, kind));
        }
    }

    fn add_results(&mut self, sender: Sender, request_name: &str, method: &str) {
        let stem = request_name.trim_end_matches("Request");
        let complete = format!("{stem}Result");
        let response = self.definitions.get(&format!("{complete}Response"));
        let params = referent(&self.definitions[request_name]["properties"]["params"]);
        // Of the unions, only elicitation's is looked into: its form and its URL agree on `task`.
        let params = params
            .map(|name| &self.definitions[name])
            .map(|params| referent(&params["anyOf"][0]).map_or(params, |first| &self.definitions[first]));

        let mut results = vec![("complete", self.reference(&[&complete, "EmptyResult"]), json!({}))];
        if response.is_some_and(|response| response.to_string().contains("InputRequiredResult")) {
            results.push(("input_required", self.reference(&["InputRequiredResult"]), json!({})));
        }
        if params.is_some_and(|params| params["properties"].get("task").is_some()) {
            results.push(("task", self.reference(&["CreateTaskResult"]), json!({"task": {}})));
        }
        let typed = self.definitions["Result"]["properties"].get("resultType").is_some();
        for (result_type, result, params) in results {
            let mut parts = vec![
                json!({"properties": {"result": result}}),
                self.reference(&["JSONRPCResultResponse", "JSONRPCResponse"]),
            ];
            if typed {
                parts.push(
                    json!({"properties": {"result": {"properties": {"resultType": {"const": result_type}}}}}),
                );
            }
            let request = json!({"method": method, "params": params});
            self.add(sender, format!("{result_type} result of {method}"), &parts, Some(request));
        }
    }

    fn add_errors(&mut self, sender: Sender) {
        let envelope = self.reference(&["JSONRPCErrorResponse", "JSONRPCError"]);
        self.add(sender, "error".into(), std::slice::from_ref(&envelope), None);
        let is_special =
            |name: &&String| name.ends_with("Error") && !["Error", "JSONRPCError"].contains(&name.as_str());
        for name in self.definitions.keys().filter(is_special).cloned().collect::<Vec<_>>() {
            // Some describe the whole response, others only its `error`.
            let mut special = self.reference(&[&name]);
            if self.definitions[&name]["properties"].get("error").is_none() {
                special = json!({"properties": {"error": special}});
            }
            self.add(sender, name, &[special, envelope.clone()], None);
        }
    }
}
