//! Calling a tool, getting a prompt and reading a resource: finding the fixture and checking its arguments.

use serde_json::{Map, Value, json};

use super::{
    List,
    call::Call,
    content::{degrade, tool_error},
    rpc::{self, Error},
};

impl Call<'_> {
    pub async fn call_tool(&self) -> Result<Value, Error> {
        let (name, mut arguments) = (rpc::text(self.params, "name")?, rpc::object(self.params, "arguments")?);
        let tool = self.find(List::Tools, name).ok_or_else(|| Error::params("Unknown tool"))?;
        let as_task = self.runs_as_task(&tool)?;
        match tool.check(&arguments) {
            Err(flaw) if self.revision.since("2025-11-25") => return Ok(tool_error(&flaw)),
            checked => checked.map_err(Error::params)?,
        }
        for (name, schema) in tool.get("inputSchema")["properties"].as_object().into_iter().flatten() {
            if let (None, Some(default)) = (arguments.get(name), schema.get("default")) {
                arguments[name] = default.clone();
            }
        }
        if as_task {
            return self.start_task(tool, arguments).await;
        }
        Ok(degrade(self.perform(List::Tools, &tool, arguments).await?, self.revision))
    }

    pub async fn get_prompt(&self) -> Result<Value, Error> {
        let (name, arguments) = (rpc::text(self.params, "name")?, rpc::object(self.params, "arguments")?);
        let prompt = self.find(List::Prompts, name).ok_or_else(|| Error::params("Unknown prompt"))?;
        for argument in prompt.get("arguments").as_array().into_iter().flatten() {
            let name = argument["name"].as_str().unwrap_or_default();
            if argument["required"] == true || arguments.get(name).is_some() {
                rpc::text(&arguments, name)?;
            }
        }
        Ok(degrade(self.perform(List::Prompts, &prompt, arguments).await?, self.revision))
    }

    pub async fn read_resource(&self) -> Result<Value, Error> {
        let uri = rpc::text(self.params, "uri")?;
        let templated = || {
            self.items(List::Templates)
                .find_map(|item| variables(item.key(), uri).map(|values| (item, values)))
        };
        let listed = self.find(List::Resources, uri).map(|resource| (resource, Map::new()));
        let Some((resource, arguments)) = listed.or_else(templated) else {
            let code = if self.is_modern() { rpc::INVALID_PARAMS } else { rpc::RESOURCE_NOT_FOUND };
            return Err(Error::new(code, "Resource not found").with(json!({"uri": uri})));
        };
        self.perform(List::Resources, &resource, arguments.into()).await
    }
}

/// Matches a URI against a template each of whose variables is a whole path segment.
fn variables(template: &str, uri: &str) -> Option<Map<String, Value>> {
    let mut values = Map::new();
    let mut segments = uri.split('/');
    for expected in template.split('/') {
        let segment = segments.next()?;
        match expected.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')) {
            Some(name) if !segment.is_empty() => values.extend([(name.into(), segment.into())]),
            None if segment == expected => {}
            _ => return None,
        }
    }
    segments.next().is_none().then_some(values)
}
