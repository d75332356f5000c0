model.status: {tool: get_model_status}
