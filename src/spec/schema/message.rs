//! Chooses the definitions that a message answers to: one for its envelope, then those for its body.

use serde_json::{Value, json};

use super::{
    Defect, MethodKind, Sender,
    catalogue::{Catalogue, Method},
    defect::Defects,
};

const INPUT_REQUIRED: &str = "InputRequiredResult";

pub fn defects(
    catalogue: &Catalogue,
    sender: Sender,
    message: &Value,
    request: Option<&Value>,
) -> Vec<Defect> {
    let mut check = Check { catalogue, message, defects: Defects::default() };
    if !is_response(message) {
        check.call(sender);
    } else if message.get("error").is_some() && message["result"].is_null() {
        check.envelope("ErrorResponse");
    } else {
        check.envelope("ResultResponse");
        if let Some(request) = request
            && let Some(method) = check.method(sender.peer(), request)
        {
            check.result(method, request);
        }
    }
    check.defects.into_vec()
}

/// Objects are open, so a response may repeat the method, and a request may carry `"result": null`.
fn is_response(message: &Value) -> bool {
    let has = |member| message.get(member).is_some();
    let answers = !message["result"].is_null() || !message["error"].is_null();
    if message["method"].is_null() {
        answers || !(has("method") || has("params"))
    } else {
        answers && has("id")
    }
}

struct Check<'a> {
    catalogue: &'a Catalogue,
    message: &'a Value,
    defects: Defects,
}

impl<'a> Check<'a> {
    fn method(&self, sender: Sender, call: &Value) -> Option<&'a Method> {
        self.catalogue.method(sender, call["method"].as_str()?)
    }

    fn fits(&self, definition: &str, value: &Value) -> bool {
        self.catalogue.definition(definition).validator.is_valid(value)
    }

    fn envelope(&mut self, definition: &str) {
        self.defects.check(self.catalogue.definition(definition), "", self.message);
    }

    fn call(&mut self, sender: Sender) {
        let method = self.method(sender, self.message);
        let is_request = match method {
            Some(method) => method.kind() == MethodKind::Request,
            None => self.message.get("id").is_some(),
        };
        let (envelope, common) =
            if is_request { ("Request", "RequestParams") } else { ("Notification", "NotificationParams") };
        self.envelope(envelope);
        let Some(method) = method else { return };
        for definition in [Some(common), method.params.as_deref()].into_iter().flatten() {
            match self.message.get("params") {
                Some(params) => self.defects.check(self.catalogue.definition(definition), "/params", params),
                // Params may be left out exactly when none of their members is required.
                None if self.fits(definition, &json!({})) => {}
                None => self.defects.add("/params".into(), "an object".into(), None),
            }
        }
    }

    fn result(&mut self, method: &Method, request: &Value) {
        let (Some(complete), Some(result)) = (method.result.as_deref(), self.message.get("result")) else {
            return;
        };
        // Until there was a second type of result, `resultType` was an extra member like any other.
        let result_type = result["resultType"].as_str().filter(|_| self.catalogue.defines(INPUT_REQUIRED));
        let may_be_task = method.task && request["params"].get("task").is_some();
        let definition = match result_type.unwrap_or("complete") {
            "complete" if may_be_task && result.get("task").is_some() && !self.fits(complete, result) => {
                "CreateTaskResult"
            }
            "complete" => complete,
            "input_required" if method.input_required => INPUT_REQUIRED,
            "input_required" => {
                let found = result.get("resultType");
                return self.defects.add("/result/resultType".into(), r#""complete""#.into(), found);
            }
            // An extension defines the rest.
            _ => return,
        };
        self.defects.check(self.catalogue.definition(definition), "/result", result);
    }
}
