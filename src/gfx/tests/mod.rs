mod blitter;
mod images;
mod painting;
mod polygons;
mod shapes;
mod sprites;
mod text;
