//! Completing the arguments of prompts and templates.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    List,
    call::Call,
    rpc::{self, Error},
};

const MOST_VALUES: usize = 100;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Completer {
    Values(Vec<String>),
    /// The numbers from 1 to this one.
    Numbers(u32),
    Fail(Error),
}

impl Call<'_> {
    pub fn complete(&self) -> Result<Value, Error> {
        let (reference, argument) = (&self.params["ref"], &self.params["argument"]);
        let (name, typed) = (rpc::text(argument, "name")?, rpc::text(argument, "value")?);
        let fixture = match rpc::text(reference, "type")? {
            "ref/prompt" => self.find(List::Prompts, rpc::text(reference, "name")?),
            "ref/resource" => {
                let uri = rpc::text(reference, "uri")?;
                self.find(List::Templates, uri).or_else(|| self.find(List::Resources, uri))
            }
            _ => None,
        };
        let fixture = fixture.ok_or_else(|| Error::params("Unknown reference"))?;
        let mut values = match fixture.completions.get(name) {
            None => Vec::new(),
            Some(Completer::Values(values)) => values.clone(),
            Some(Completer::Numbers(last)) => (1..=*last).map(|number| number.to_string()).collect(),
            Some(Completer::Fail(error)) => return Err(error.clone()),
        };
        values.retain(|value| value.starts_with(typed));
        let total = values.len();
        values.truncate(MOST_VALUES);
        Ok(json!({"completion": {"values": values, "total": total, "hasMore": total > MOST_VALUES}}))
    }
}
