order.draft: {tool: draft_order}
order.change:
  tool: draft_order
  slots: {item: "item:add[]", without: "item:remove[]"}
  fresh: [item, without]
order.change/remove:
  tool: draft_order
  slots: {item: "item:remove[]"}
order.change/set:
  tool: draft_order
  slots: {item: "order_item:item", to: "order_change:product"}
order.change/any: {tool: draft_order, arguments: {any_product: true}, context: order}
order.query: {tool: get_order}
order.query/cost: {tool: get_order, arguments: {of_cost: true}}
order.cancel: {tool: decline_order, arguments: {discard: true}}
order.receive: {tool: receive_order}
shop.set:
  tool: choose_shop
  slots: {name: "text:shop"}
shop.query: {tool: choose_shop}
