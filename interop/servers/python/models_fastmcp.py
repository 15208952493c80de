"""A FastMCP server on stdio whose tools take nested Pydantic models. Only its schemas are of interest."""

from datetime import date, datetime, timedelta
from decimal import Decimal
from enum import Enum
from ipaddress import IPv4Address
from typing import Annotated, Literal
from uuid import UUID

from fastmcp import FastMCP
from pydantic import BaseModel, ConfigDict, Field, HttpUrl

from journal import record

record("launch")
mcp = FastMCP("models-fastmcp", version="1.0.0")


class Priority(Enum):
    LOW = "low"
    HIGH = "high"


class Address(BaseModel):
    model_config = ConfigDict(extra="forbid")
    street: Annotated[str, Field(min_length=3, max_length=80)]
    postcode: Annotated[str, Field(pattern=r"^[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}$")]
    position: tuple[Annotated[float, Field(ge=-90, le=90)], Annotated[float, Field(ge=-180, le=180)]]


class Customer(BaseModel):
    id: UUID
    born: date | None = None
    site: HttpUrl | None = None
    addresses: Annotated[list[Address], Field(min_length=1, max_length=3)]


class Line(BaseModel):
    sku: Annotated[str, Field(pattern=r"^[A-Z]{3}-\d{4}$")]
    quantity: Annotated[int, Field(gt=0, multiple_of=6)]
    price: Annotated[Decimal, Field(max_digits=8, decimal_places=2)]


class Card(BaseModel):
    kind: Literal["card"]
    last_digits: Annotated[str, Field(pattern=r"^\d{4}$")]


class Invoice(BaseModel):
    kind: Literal["invoice"]
    due: timedelta


class Order(BaseModel):
    customer: Customer
    lines: Annotated[list[Line], Field(min_length=1)]
    payment: Annotated[Card | Invoice, Field(discriminator="kind")]


class Comparison(BaseModel):
    field: str
    value: int | str | bool | None


class Filter(BaseModel):
    operator: Literal["and", "or"]
    terms: Annotated[list["Filter | Comparison"], Field(min_length=2)]


def ran(*arguments: object) -> str:
    record("tool")
    return repr(arguments)


@mcp.tool
def add_customer(customer: Customer) -> str:
    return ran(customer)


@mcp.tool
def place_order(order: Order, priority: Priority = Priority.LOW) -> str:
    return ran(order, priority)


@mcp.tool
def search(where: Filter, limit: Annotated[int, Field(ge=1, le=50)] = 10) -> str:
    return ran(where, limit)


@mcp.tool
def restock(warehouses: Annotated[dict[str, list[Line]], Field(min_length=1)]) -> str:
    return ran(warehouses)


@mcp.tool
def schedule(start: datetime, days: Annotated[set[Literal["mon", "wed", "fri"]], Field(min_length=2)]) -> str:
    return ran(start, days)


@mcp.tool
def allow(address: IPv4Address, callback: HttpUrl, quotas: dict[Priority, float]) -> str:
    return ran(address, callback, quotas)


mcp.run()
